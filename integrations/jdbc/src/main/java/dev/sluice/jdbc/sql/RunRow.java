package dev.sluice.jdbc.sql;

import dev.sluice.Run;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code sluice_run}.
 *
 * @param run the key, which is never used twice and grows with time
 * @param seq the step that last changed the row; a run that has an owner may be further on
 * @param owner the worker that is running it
 * @param wakeAt when a run without an owner next needs one
 * @param outcome the result or the failure; a large list of results is only in the steps
 */
public record RunRow(
    long run,
    String workflow,
    String id,
    String secret,
    long startedAt,
    Run.Status status,
    int seq,
    @Nullable Long owner,
    @Nullable Long wakeAt,
    @Nullable String outcome) {
  static final String COLUMNS =
      "r.run, r.workflow, r.id, r.secret, r.started_at, r.status, r.seq, r.owner, r.wake_at, r.outcome";

  static RunRow read(ResultSet row) throws SQLException {
    return new RunRow(
        row.getLong("run"),
        row.getString("workflow"),
        row.getString("id"),
        row.getString("secret"),
        row.getLong("started_at"),
        Run.Status.valueOf(row.getString("status")),
        row.getInt("seq"),
        Session.longOrNull(row, "owner"),
        Session.longOrNull(row, "wake_at"),
        row.getString("outcome"));
  }

  /** Returns the row as a later step leaves it. */
  public RunRow after(
      int step,
      Run.Status newStatus,
      @Nullable Long newOwner,
      @Nullable Long newWakeAt,
      @Nullable String newOutcome) {
    return new RunRow(
        run, workflow, id, secret, startedAt, newStatus, step, newOwner, newWakeAt, newOutcome);
  }

  /** Returns the words that name the run in a message. */
  public String describe() {
    return "run '" + id + "' of " + workflow;
  }
}
