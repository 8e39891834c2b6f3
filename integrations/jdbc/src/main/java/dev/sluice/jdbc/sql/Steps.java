package dev.sluice.jdbc.sql;

import dev.sluice.StorageException;
import dev.sluice.attempt.Logs;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** The log of each run, in {@code sluice_step}. */
public final class Steps {
  private static final int PAGE = 500;
  private static final long LONGEST_PAUSE_MILLIS = 1_000;

  private final Database database;
  private final GroupWriter group;

  /** Works on the given database. */
  public Steps(Database database) {
    this.database = database;
    this.group = new GroupWriter(database);
  }

  /**
   * Stores a commit, and returns false if it is refused: another engine wrote that step or took
   * that run id, the worker has lost its lease, or the run was deleted.
   *
   * @param triesAgain is given the number of failures so far
   * @throws StorageException if it gives up, in which case the commit may or may not be stored
   */
  public boolean append(Commit commit, IntPredicate triesAgain) {
    if (group.write(commit)) {
      return true;
    }
    for (int failures = 1; ; failures++) {
      try {
        return Database.uninterrupted(() -> appendAlone(commit) || refused(commit));
      } catch (SQLException e) {
        if (!triesAgain.test(failures)) {
          throw Database.failure("store a step, which may or may not have been kept", e);
        }
        if (failures == 1) {
          Logs.warn("could not store a step; its run waits until it can be", e);
        }
        sleep(Math.min(LONGEST_PAUSE_MILLIS, 10L << Math.min(failures, 10)));
      }
    }
  }

  private boolean appendAlone(Commit commit) throws SQLException {
    try {
      return database.write(List.of(commit));
    } catch (SQLException e) {
      if (!database.isRefusal(e)) {
        throw e;
      }
      // What is in the way may be this very commit, from a try whose answer was lost.
      return database.read(
          session ->
              session.first(
                      "SELECT 1 FROM sluice_step s JOIN sluice_run r ON r.run = s.run WHERE s.run = ? AND s.seq = ? AND s.token = ?",
                      row -> true,
                      commit.run(),
                      commit.last().seq(),
                      commit.token())
                  != null);
    }
  }

  /** A step of a run that was deleted meanwhile has been written all the same, and must go too. */
  private boolean refused(Commit commit) throws SQLException {
    if (commit.updatesRun()) {
      database.transaction(
          session -> {
            for (String table : List.of("sluice_step", "sluice_pause")) {
              session.update(
                  "DELETE FROM "
                      + table
                      + " WHERE run = ? AND NOT EXISTS (SELECT 1 FROM sluice_run WHERE run = ?)",
                  commit.run(),
                  commit.run());
            }
            return commit;
          });
    }
    return false;
  }

  private static void sleep(long millis) {
    boolean interrupted = Thread.interrupted();
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Passes on the state of every step of a run, in order, and returns the number of the last. */
  public int replay(long run, Consumer<String> reader) {
    int last = 0;
    List<Step> page;
    do {
      page = page(run, last, PAGE, false);
      for (Step step : page) {
        reader.accept(step.state());
        last = step.seq();
      }
    } while (page.size() == PAGE);
    return last;
  }

  /** Returns the steps that follow step {@code after}, with or without their values. */
  public List<Step> page(long run, int after, int limit, boolean withValues) {
    String sql =
        "SELECT seq, taken_at, state, "
            + (withValues ? "vals" : "''")
            + " FROM sluice_step WHERE run = ? AND seq > ? ORDER BY seq LIMIT ?";
    return database.reading(
        "read the steps of a run",
        session ->
            session.query(
                sql,
                row -> new Step(row.getInt(1), row.getLong(2), row.getString(3), row.getString(4)),
                run,
                after,
                limit));
  }

  /** Passes on the values of the given steps. */
  public void values(long run, List<Integer> seqs, BiConsumer<Integer, String> reader) {
    for (int from = 0; from < seqs.size(); from += PAGE) {
      List<Object> parameters =
          new ArrayList<>(seqs.subList(from, Math.min(seqs.size(), from + PAGE)));
      String sql =
          "SELECT seq, vals FROM sluice_step WHERE seq IN "
              + Session.marks(parameters.size())
              + " AND run = ?";
      parameters.add(run);
      database
          .reading(
              "read the values of a run",
              session ->
                  session.query(
                      sql, row -> Map.entry(row.getInt(1), row.getString(2)), parameters.toArray()))
          .forEach(step -> reader.accept(step.getKey(), step.getValue()));
    }
  }
}
