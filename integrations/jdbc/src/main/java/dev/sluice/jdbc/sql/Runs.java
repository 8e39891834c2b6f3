package dev.sluice.jdbc.sql;

import dev.sluice.Run;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and deletes rows of {@code sluice_run}, and the pauses that go with them. */
public final class Runs {
  private static final int BATCH = 500;
  private static final String RUNS = "SELECT " + RunRow.COLUMNS + " FROM sluice_run r";
  static final String WITH_PAUSES = "SELECT " + RunRow.COLUMNS + ", " + PauseRow.COLUMNS + " FROM ";

  private final Database database;

  /** Works on the given database. */
  public Runs(Database database) {
    this.database = database;
  }

  /** Returns the run with this key, if there is one. */
  public @Nullable RunRow byKey(long run) {
    return first(
        database.reading(
            "read a run", session -> session.query(RUNS + " WHERE run = ?", RunRow::read, run)));
  }

  /** Returns the run with this id, if there is one. */
  public @Nullable RunRow byId(String workflow, String id) {
    return first(byText(RUNS + " WHERE workflow = ? AND id = ?", RunRow::read, workflow, id));
  }

  /** Returns the run with this id and its open pauses, as of one moment, if there is one. */
  public @Nullable Found withPauses(String workflow, String id) {
    String sql =
        WITH_PAUSES
            + "sluice_run r LEFT JOIN sluice_pause p ON p.run = r.run WHERE r.workflow = ? AND r.id = ? ORDER BY p.place";
    return first(merged(byText(sql, Runs::found, workflow, id)));
  }

  /** Returns the run that has this open pause, with that pause alone, if there is one. */
  public @Nullable Found byPause(String workflow, String pauseId) {
    String sql = WITH_PAUSES + "sluice_pause p JOIN sluice_run r ON r.run = p.run WHERE p.id = ?";
    Found found = first(byText(sql, Runs::found, pauseId));
    return found != null && found.run().workflow().equals(workflow) ? found : null;
  }

  private <T> List<T> byText(String sql, Session.RowReader<T> reader, String... keys) {
    return Arrays.stream(keys).allMatch(Runs::isStorable)
        ? database.reading("read a run", session -> session.query(sql, reader, (Object[]) keys))
        : List.of();
  }

  private static <T> @Nullable T first(List<T> rows) {
    return rows.isEmpty() ? null : rows.get(0);
  }

  /** No stored key has these characters, and a driver would refuse or replace them. */
  static boolean isStorable(String key) {
    return key.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
  }

  static Found found(ResultSet row) throws SQLException {
    return new Found(
        RunRow.read(row),
        row.getString("pause_id") == null ? List.of() : List.of(PauseRow.read(row)));
  }

  static List<Found> merged(List<Found> rows) {
    Map<Long, Found> runs = new LinkedHashMap<>();
    for (Found row : rows) {
      runs.computeIfAbsent(row.run().run(), key -> new Found(row.run(), new ArrayList<>()))
          .pauses()
          .addAll(row.pauses());
    }
    return List.copyOf(runs.values());
  }

  /**
   * Returns the next runs of these workflows that need an owner by {@code now}, after a given one.
   */
  public List<RunRow> due(Collection<String> workflows, long now, @Nullable RunRow after) {
    List<@Nullable Object> parameters = new ArrayList<>(workflows);
    String sql =
        RUNS
            + " WHERE workflow || '' IN "
            + Session.marks(parameters.size())
            + " AND wake_at <= ? AND (wake_at, run) > (?, ?) ORDER BY wake_at, run LIMIT "
            + BATCH;
    Collections.addAll(
        parameters,
        now,
        after == null ? Long.valueOf(Long.MIN_VALUE) : after.wakeAt(),
        after == null ? 0L : after.run());
    return database.reading(
        "look for runs that are due",
        session -> session.query(sql, RunRow::read, parameters.toArray()));
  }

  /** Returns the keys of the runs that a worker owns. */
  public List<Long> ownedBy(long worker) {
    return database.reading(
        "list this engine's runs",
        session ->
            session.query(
                "SELECT run FROM sluice_run WHERE owner = ?", row -> row.getLong(1), worker));
  }

  /** Deletes the runs that finished before a time, a batch at a time, and returns how many. */
  public long deleteFinished(long before) {
    long deleted = 0;
    for (Run.Status status : Run.Status.values()) {
      List<Long> batch = status.isFinished() ? finished(status, before, Long.MIN_VALUE) : List.of();
      for (; !batch.isEmpty(); batch = finished(status, before, batch.get(batch.size() - 1))) {
        deleted += delete(batch, status, before);
      }
    }
    return deleted;
  }

  private List<Long> finished(Run.Status status, long before, long after) {
    String sql =
        "SELECT run FROM sluice_run WHERE status = ? AND run > ? AND changed_at < ? ORDER BY run LIMIT "
            + BATCH;
    return database.reading(
        "look for finished runs",
        session -> session.query(sql, row -> row.getLong(1), status.name(), after, before));
  }

  private int delete(List<Long> runs, Run.Status status, long before) {
    // The condition is repeated, since a run may have been resumed meanwhile.
    String sql =
        "DELETE FROM sluice_run WHERE run IN "
            + Session.marks(runs.size())
            + " AND status = ? AND changed_at < ? RETURNING run";
    Object[] parameters = Stream.concat(runs.stream(), Stream.of(status.name(), before)).toArray();
    return database.changing(
        "delete finished runs",
        session -> {
          Object[] gone = session.query(sql, row -> row.getLong(1), parameters).toArray();
          if (gone.length > 0) {
            session.update(
                "DELETE FROM sluice_step WHERE run IN " + Session.marks(gone.length), gone);
            session.update(
                "DELETE FROM sluice_command WHERE run IN " + Session.marks(gone.length), gone);
          }
          return gone.length;
        });
  }

  /** A run with open pauses of its own. */
  public record Found(RunRow run, List<PauseRow> pauses) {}
}
