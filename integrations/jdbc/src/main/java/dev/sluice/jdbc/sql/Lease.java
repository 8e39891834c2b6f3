package dev.sluice.jdbc.sql;

import java.time.Duration;
import java.util.List;

/**
 * This engine's row in {@code sluice_worker}. A lease only says when runs may be taken over. What
 * keeps a run safe is that a step is refused if its number is taken or its worker's row is gone.
 */
public final class Lease {
  private static final Duration COMMANDS_KEPT = Duration.ofHours(1);

  private final Database database;
  private final Duration length;
  private volatile long worker;
  private long renewedAt = System.nanoTime();
  private long trustOthersUntil = renewedAt;

  /**
   * Joins the workers. An engine that has the database to itself knows that all others are dead.
   */
  public Lease(Database database, Duration length) {
    this.database = database;
    this.length = length;
    if (!database.isShared()) {
      database.changing(
          "forget the engine before", session -> session.update("DELETE FROM sluice_worker"));
    }
    join();
    freeRunsOfTheDead();
  }

  /** Returns the id under which this engine owns runs. */
  public long worker() {
    return worker;
  }

  private void join() {
    long id = Keys.next();
    String sql =
        "INSERT INTO sluice_worker (id, lease_ends) VALUES (?, " + database.now() + " + ?)";
    database.changing("take a lease", session -> session.update(sql, id, length.toNanos()));
    worker = id;
  }

  /** Extends the lease. If it was lost, the engine goes on under a new {@link #worker} id. */
  public synchronized void renew() {
    String sql = "UPDATE sluice_worker SET lease_ends = " + database.now() + " + ? WHERE id = ?";
    if (database.changing(
            "renew the lease", session -> session.update(sql, length.toNanos(), worker))
        == 0) {
      join();
    }
    long now = System.nanoTime();
    if (now - renewedAt > length.toNanos() / 2) {
      // The database may have been down for everyone, who then need time to renew their own.
      trustOthersUntil = now + length.toNanos();
    }
    renewedAt = now;
  }

  /** Gives up the workers whose leases have ended, and makes their runs due. */
  public synchronized void freeRunsOfTheDead() {
    if (System.nanoTime() - trustOthersUntil >= 0) {
      String sql =
          "DELETE FROM sluice_worker WHERE lease_ends < " + database.now() + " AND id <> ?";
      remove(sql, worker);
    }
  }

  /** Leaves the workers, so that whatever this engine still owns is free at once. */
  public synchronized void end() {
    remove("DELETE FROM sluice_worker WHERE id = ?", worker);
  }

  private void remove(String workers, long parameter) {
    database.changing(
        "free the runs of dead engines",
        session -> {
          session.update(workers, parameter);
          session.update(
              "DELETE FROM sluice_command WHERE verdict IS NOT NULL AND posted_at < "
                  + database.now()
                  + " - ?",
              COMMANDS_KEPT.toNanos());
          // In two statements, or an update that waited for a row would take a new worker for dead.
          List<Long> dead =
              session.query(
                  "SELECT DISTINCT owner FROM sluice_run WHERE owner IS NOT NULL AND owner NOT IN (SELECT id FROM sluice_worker)",
                  row -> row.getLong(1));
          for (long owner : dead) {
            session.update(
                "UPDATE sluice_run SET owner = NULL, wake_at = 0 WHERE owner = ?", owner);
          }
          return dead;
        });
  }
}
