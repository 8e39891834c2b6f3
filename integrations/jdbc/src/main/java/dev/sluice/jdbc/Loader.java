package dev.sluice.jdbc;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Run.Status;
import dev.sluice.StorageException;
import dev.sluice.driver.RunLostException;
import dev.sluice.jdbc.format.Replay;
import dev.sluice.jdbc.sql.RunRow;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Brings stored runs into memory, to act on them. Until it acts, nothing is written. */
final class Loader {
  private final Store store;

  Loader(Store store) {
    this.store = store;
  }

  /**
   * Returns the run that a row stands for, or null if another engine is running it. A run that was
   * left running is taken over.
   *
   * @param row a run that has neither completed nor been cancelled
   * @throws RunLostException if the run has moved on since the row was read
   * @throws ChangedWorkflowException if it does not fit the workflow
   */
  @Nullable StoredRun acquire(StoredWorkflow workflow, RunRow row) {
    StoredRun held = held(row);
    if (held != null || isOwnedElsewhere(row)) {
      return held;
    }
    StoredRun run = restoreAtRest(read(workflow, row));
    if (row.status() == Status.RUNNING) {
      run.custody.carryOn(store.options.maxCrashes);
    }
    return run;
  }

  /** Returns the run if it is in memory, unless the row shows that it has moved on elsewhere. */
  @Nullable StoredRun held(RunRow row) {
    StoredRun held = store.held.get(row.run());
    // Asked again under the run's lock, since the row may show a step that is just being committed.
    boolean usable =
        held != null && (held.isAsNewAs(row) || !held.custody.letGoIf(() -> !held.isAsNewAs(row)));
    return usable ? held : null;
  }

  boolean isOwnedElsewhere(RunRow row) {
    return row.owner() != null && row.owner() != store.lease.worker();
  }

  Read read(StoredWorkflow workflow, RunRow row) {
    Replay replay = new Replay(workflow.binding(), workflow.values());
    int seq = store.steps.replay(row.run(), replay::addState);
    if (seq != row.seq() && !row.equals(store.runs.byKey(row.run()))) {
      throw new RunLostException(null);
    }
    return new Read(workflow, row, replay, seq);
  }

  /** Restores a run, and calls no node for it yet. */
  StoredRun restoreAtRest(Read read) {
    RunRow row = read.row;
    Replay replay = read.replay;
    StoredRun run = new StoredRun(store, read.workflow, row);
    AtomicLong chars = new AtomicLong();
    try {
      store.steps.values(
          row.run(),
          replay.stepsWithValues(),
          (seq, values) -> {
            chars.addAndGet(values.length());
            replay.addValues(seq, values);
          });
      // A failed run can be deleted between the reading of its state and of its values.
      if (row.status() == Status.FAILED && store.runs.byKey(row.run()) == null) {
        throw new RunLostException(null);
      }
      replay.checkUses();
      run.custody.restore(
          () -> run.journal.restore(replay.saved(), replay::kept, Snapshots.failureOf(row)),
          row.status(),
          () -> hold(run, read, chars.get()));
    } catch (ChangedWorkflowException e) {
      throw StoredWorkflow.changed(row, e);
    }
    if (run.isLost()) {
      throw new RunLostException(null);
    }
    return run;
  }

  private void hold(StoredRun run, Read read, long chars) {
    run.restored(read.row, read.seq, chars);
    if (!store.held.add(run) || store.closing) {
      run.custody.letGoIf(() -> true);
    } else if (read.row.status() != Status.RUNNING) {
      store.held.idle(run);
    }
  }

  /**
   * Returns the result of a completed run, from its row or else from its steps.
   *
   * @throws ChangedWorkflowException if today's types cannot read it
   * @throws StorageException if the run is deleted meanwhile
   */
  @Nullable Object result(StoredWorkflow workflow, RunRow row) {
    String outcome = row.outcome();
    if (outcome != null) {
      return workflow.read(row, outcome);
    }
    Replay replay = new Replay(workflow.binding(), workflow.values());
    store.steps.replay(row.run(), replay::addState);
    try {
      store.steps.values(row.run(), replay.stepsWithResult(), replay::addValues);
    } catch (ChangedWorkflowException e) {
      throw StoredWorkflow.changed(row, e);
    }
    if (store.runs.byKey(row.run()) == null) {
      throw new StorageException(row.describe() + " was deleted while its result was read", null);
    }
    return workflow.values().open(replay.kept(replay.saved().result()));
  }

  /** The state of a run, without its values yet. */
  record Read(StoredWorkflow workflow, RunRow row, Replay replay, int seq) {}
}
