package dev.sluice.jdbc.sql;

import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.jdbc.sql.Runs.Found;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
    for (String walk : walks(query, before, parameters)) {
      parts.add(
          "SELECT run FROM (SELECT run FROM sluice_run WHERE " + walk + limit(query) + ") AS part");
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

  /**
   * Returns a condition and an order for each stretch of an index that may hold a part of the page.
   */
  private List<String> walks(Query query, long before, List<Object> parameters) {
    String workflow = query.workflow().orElse(null);
    if (workflow == null && query.status().isEmpty()) {
      parameters.add(before);
      return List.of("run < ? ORDER BY run DESC");
    }
    List<String> walks = new ArrayList<>();
    for (Run.Status status : query.status().map(List::of).orElse(List.of(Run.Status.values()))) {
      if (workflow == null) {
        walks.add(database.walkBack("status", status.name(), before, parameters));
      } else {
        parameters.add(status.name());
        walks.add("status = ? AND " + database.walkBack("workflow", workflow, before, parameters));
      }
    }
    return walks;
  }

  /** Returns a page of open pauses, oldest first, each with its run. */
  public Page<Found> pauses(Query query) {
    long[] after =
        query.after().map(cursor -> parse(cursor, 2)).orElse(new long[] {Long.MIN_VALUE, 0});
    Run.Status status = query.status().orElse(null);
    if (status != null && status.isFinished()) {
      return new Page<>(List.of(), Optional.empty());
    }
    // Running runs are few, so their pauses are found through them: the "+ 0" rules out a walk of
    // all pauses.
    boolean running = status == Run.Status.RUNNING;
    String key = running ? "p.place + 0, p.run" : "p.place, p.run";
    StringJoiner where = new StringJoiner(" AND ");
    List<Object> parameters = new ArrayList<>();
    if (status != null) {
      where.add(running ? "r.status = 'RUNNING'" : "r.status <> 'RUNNING'");
    }
    if (query.workflow().isPresent()) {
      String workflow = query.workflow().get();
      // A range, so that only the index by workflow has the order.
      String column = running ? "r.workflow" : "p.workflow";
      where.add(column + (running ? " = ?" : " <= ?"));
      key = column + ", " + key;
      Collections.addAll(parameters, workflow, workflow);
    }
    where.add("(" + key + ") > " + Session.marks(query.workflow().isPresent() ? 3 : 2));
    Collections.addAll(parameters, after[0], after[1]);
    String sql =
        Runs.WITH_PAUSES
            + "sluice_pause p JOIN sluice_run r ON r.run = p.run WHERE "
            + where
            + " ORDER BY "
            + key
            + limit(query);
    return page(
        select(sql, parameters, query),
        query,
        last -> last.pauses().get(0).place() + "." + last.run().run());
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
