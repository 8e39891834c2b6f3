package dev.sluice.jdbc.sql;

import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.jdbc.sql.Runs.Found;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * Lists runs and pauses by walking an index from a cursor, so that a page costs the same anywhere.
 */
public final class Listings {
  private final Database database;

  /** Works on the given database. */
  public Listings(Database database) {
    this.database = database;
  }

  /** Returns a page of runs, newest first, each with its open pauses. */
  public Page<Found> runs(Query query) {
    long before = query.after().map(cursor -> parse(cursor, 1)[0]).orElse(Long.MAX_VALUE);
    List<Object> parameters = new ArrayList<>();
    StringJoiner parts = new StringJoiner(" UNION ALL ");
    // The index by workflow is in order within one status only.
    boolean byStatus = query.status().isPresent() || query.workflow().isPresent();
    for (Run.Status status :
        query
            .status()
            .map(List::of)
            .orElse(byStatus ? List.of(Run.Status.values()) : List.of(Run.Status.RUNNING))) {
      parameters.add(before);
      String where =
          "run < ?"
              + and("status", byStatus ? Optional.of(status.name()) : Optional.empty(), parameters)
              + and("workflow", query.workflow(), parameters);
      parts.add(
          "SELECT run FROM (SELECT run FROM sluice_run WHERE "
              + where
              + " ORDER BY run DESC"
              + limit(query)
              + ") AS part");
    }
    String sql =
        Runs.WITH_PAUSES
            + "(SELECT run FROM ("
            + parts
            + ") AS parts ORDER BY run DESC"
            + limit(query)
            + ") AS page"
            + " JOIN sluice_run r ON r.run = page.run LEFT JOIN sluice_pause p ON p.run = r.run ORDER BY r.run DESC, p.place";
    return page(
        Runs.merged(select(sql, parameters, query)),
        query,
        last -> Long.toString(last.run().run()));
  }

  /** Returns a page of open pauses, oldest first, each with its run. */
  public Page<Found> pauses(Query query) {
    long[] after =
        query.after().map(cursor -> parse(cursor, 2)).orElse(new long[] {Long.MIN_VALUE, 0});
    List<Object> parameters = new ArrayList<>(List.of(after[0], after[1]));
    // The "|| ''" keeps the planner walking the pauses in order, rather than every run of a status.
    String sql =
        Runs.WITH_PAUSES
            + "sluice_pause p JOIN sluice_run r ON r.run = p.run WHERE (p.place, p.run) > (?, ?)"
            + and("p.workflow", query.workflow(), parameters)
            + and("r.status || ''", query.status().map(Run.Status::name), parameters)
            + " ORDER BY p.place, p.run"
            + limit(query);
    return page(
        select(sql, parameters, query),
        query,
        last -> last.pauses().get(0).place() + "." + last.run().run());
  }

  private static String and(String column, Optional<String> wanted, List<Object> parameters) {
    wanted.ifPresent(parameters::add);
    return wanted.isPresent() ? " AND " + column + " = ?" : "";
  }

  private static String limit(Query query) {
    return " LIMIT " + (query.limit() + 1);
  }

  private List<Found> select(String sql, List<Object> parameters, Query query) {
    if (!query.workflow().map(Runs::isStorable).orElse(true)) {
      return List.of();
    }
    return database.reading(
        "list runs", session -> session.query(sql, Runs::found, parameters.toArray()));
  }

  /** Cuts a page from rows that were fetched with one to spare. */
  public static <T> Page<T> page(List<T> rows, Query query, Function<T, String> cursor) {
    if (rows.size() <= query.limit()) {
      return new Page<>(rows, Optional.empty());
    }
    return new Page<>(
        rows.subList(0, query.limit()), Optional.of(cursor.apply(rows.get(query.limit() - 1))));
  }

  /** Returns the numbers in a cursor. */
  public static long[] parse(String cursor, int count) {
    if (!cursor.matches("\\d{1,19}(\\.\\d{1,19}){" + (count - 1) + "}")) {
      throw new IllegalArgumentException("'" + cursor + "' is not the cursor of a page");
    }
    return Arrays.stream(cursor.split("\\.")).mapToLong(Long::parseLong).toArray();
  }
}
