package dev.sluice.jdbc.sql;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The mailbox in {@code sluice_command}. A reply or a cancel for a run that another engine owns is
 * posted here and decided by that engine, so that one lock still says what came first.
 */
public final class Commands {
  /** The verdict on a command that took effect. */
  public static final String ACCEPTED = "accepted";

  /** The verdict on a reply that came too late. Any other verdict says what changed in the code. */
  public static final String CLOSED = "closed";

  private final Database database;

  /** Works on the given database. */
  public Commands(Database database) {
    this.database = database;
  }

  /** Posts a reply or, with no pause, a cancel, and returns the id of the command. */
  public long post(long run, @Nullable String pauseId, @Nullable String reply) {
    long id = ThreadLocalRandom.current().nextLong();
    String sql =
        "INSERT INTO sluice_command (id, run, pause_id, reply, posted_at) VALUES (?, ?, ?, ?, "
            + database.now()
            + ")";
    database.changing(
        "pass a command to the run's owner",
        session -> session.update(sql, id, run, pauseId, reply));
    return id;
  }

  /** Returns the undecided commands for the runs that this worker owns, or that nobody does. */
  public List<Command> pending(long worker) {
    String sql =
        "SELECT c.id, c.run, c.pause_id, c.reply FROM sluice_command c WHERE c.verdict IS NULL"
            + " AND coalesce((SELECT owner FROM sluice_run r WHERE r.run = c.run), ?) = ? ORDER BY c.posted_at";
    return database.reading(
        "read commands",
        session ->
            session.query(
                sql,
                row ->
                    new Command(row.getLong(1), row.getLong(2), row.getString(3), row.getString(4)),
                worker,
                worker));
  }

  /** Gives the verdict on a command, unless it has one. */
  public void decide(long id, String verdict) {
    database.changing(
        "answer a command",
        session ->
            session.update(
                "UPDATE sluice_command SET verdict = ? WHERE id = ? AND verdict IS NULL",
                verdict,
                id));
  }

  /** Returns the verdict on a command, if it has one yet. It stays in the table for a while. */
  public Optional<String> verdict(long id) {
    List<Optional<String>> rows =
        database.reading(
            "learn whether the run's owner took a command",
            session ->
                session.query(
                    "SELECT verdict FROM sluice_command WHERE id = ?",
                    row -> Optional.ofNullable(row.getString(1)),
                    id));
    return rows.isEmpty() ? Optional.of(CLOSED) : rows.get(0);
  }

  /** A reply, or with no pause a cancel. */
  public record Command(long id, long run, @Nullable String pauseId, @Nullable String reply) {}
}
