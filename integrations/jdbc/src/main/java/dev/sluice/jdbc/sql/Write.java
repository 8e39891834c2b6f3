package dev.sluice.jdbc.sql;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The statements that a batch of commits comes down to. Each has a form for one row, and one for
 * PostgreSQL that takes an array for each column.
 */
enum Write {
  // The subquery gives null, which the column refuses, once a worker has been given up for dead.
  STEP(
      "lillltt",
      "INSERT INTO sluice_step (run, seq, worker, token, taken_at, state, vals) VALUES (?, ?, (SELECT id FROM sluice_worker WHERE id = ?), ?, ?, ?, ?)",
      "INSERT INTO sluice_step (run, seq, worker, token, taken_at, state, vals) SELECT run, seq, (SELECT id FROM sluice_worker WHERE id = worker), token, taken_at, state, vals FROM %s AS u (run, seq, worker, token, taken_at, state, vals)") {
    @Override
    void addRows(Commit commit, List<@Nullable Object[]> rows) {
      for (Step step : commit.steps()) {
        rows.add(
            row(
                commit.run(),
                step.seq(),
                commit.worker(),
                commit.token(),
                step.at(),
                step.state(),
                step.values()));
      }
    }
  },

  NEW_RUN(
      "ltttltilllt",
      "sluice_run (run, workflow, id, secret, started_at, status, seq, changed_at, owner, wake_at, outcome)") {
    @Override
    void addRows(Commit commit, List<@Nullable Object[]> rows) {
      RunRow run = commit.row();
      if (run != null && !commit.updatesRun()) {
        rows.add(
            row(
                run.run(),
                run.workflow(),
                run.id(),
                run.secret(),
                run.startedAt(),
                run.status().name(),
                run.seq(),
                commit.last().at(),
                run.owner(),
                run.wakeAt(),
                run.outcome()));
      }
    }
  },

  OPENED_PAUSE(
      "tlltttttl",
      "sluice_pause (id, run, place, workflow, node, item, question, reply_schema, expires_at)") {
    @Override
    void addRows(Commit commit, List<@Nullable Object[]> rows) {
      for (PauseRow pause : commit.opened()) {
        rows.add(
            row(
                pause.id(),
                commit.run(),
                pause.place(),
                pause.workflow(),
                pause.node(),
                pause.itemText(),
                pause.question(),
                pause.schema(),
                pause.expiresAt()));
      }
    }
  },

  CLOSED_PAUSE(
      "t",
      "DELETE FROM sluice_pause WHERE id = ?",
      "DELETE FROM sluice_pause WHERE id = ANY (ARRAY (SELECT * FROM %s))") {
    @Override
    void addRows(Commit commit, List<@Nullable Object[]> rows) {
      commit.closed().forEach(id -> rows.add(row(id)));
    }
  },

  ACCEPTED_COMMAND(
      "l",
      "UPDATE sluice_command SET verdict = '" + Commands.ACCEPTED + "' WHERE id = ?",
      "UPDATE sluice_command SET verdict = '"
          + Commands.ACCEPTED
          + "' WHERE id IN (SELECT * FROM %s)") {
    @Override
    void addRows(Commit commit, List<@Nullable Object[]> rows) {
      if (commit.command() != null) {
        rows.add(row(commit.command()));
      }
    }
  },
  // Last, so that its count of rows is the statement's. The ANY rules out joins that read the whole
  // table.
  RUN(
      "tillltl",
      "UPDATE sluice_run SET status = ?, seq = ?, changed_at = ?, owner = ?, wake_at = ?, outcome = ? WHERE run = ?",
      "UPDATE sluice_run r SET status = u.status, seq = u.seq, changed_at = u.changed_at, owner = u.owner, wake_at = u.wake_at, outcome = u.outcome"
          + " FROM %s AS u (status, seq, changed_at, owner, wake_at, outcome, run) WHERE r.run = ANY (ARRAY [u.run])") {
    @Override
    void addRows(Commit commit, List<@Nullable Object[]> rows) {
      RunRow run = commit.row();
      if (run != null && commit.updatesRun()) {
        rows.add(
            row(
                run.status().name(),
                run.seq(),
                commit.last().at(),
                run.owner(),
                run.wakeAt(),
                run.outcome(),
                run.run()));
      }
    }
  };

  /** A letter for each parameter: integer, long or text. */
  final String types;

  final String forOneRow;
  final String forArrays;

  Write(String types, String table) {
    this(
        types,
        "INSERT INTO " + table + " VALUES " + Session.marks(types.length()),
        "INSERT INTO " + table + " SELECT * FROM %s");
  }

  Write(String types, String forOneRow, String forArrays) {
    this.types = types;
    this.forOneRow = forOneRow;
    this.forArrays = forArrays.formatted("unnest" + Session.marks(types.length()));
  }

  abstract void addRows(Commit commit, List<@Nullable Object[]> rows);

  /** Returns the rows of each statement that has any. */
  static Map<Write, List<@Nullable Object[]>> rowsOf(List<Commit> commits) {
    Map<Write, List<@Nullable Object[]>> all = new EnumMap<>(Write.class);
    for (Write write : values()) {
      List<@Nullable Object[]> rows = new ArrayList<>();
      commits.forEach(commit -> write.addRows(commit, rows));
      if (!rows.isEmpty()) {
        all.put(write, rows);
      }
    }
    return all;
  }

  private static @Nullable Object[] row(@Nullable Object... columns) {
    return columns;
  }
}
