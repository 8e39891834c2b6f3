package dev.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.PauseClosedException;
import dev.sluice.Run.Status;
import dev.sluice.StorageException;
import dev.sluice.driver.LivePause;
import dev.sluice.driver.Replies;
import dev.sluice.driver.Request;
import dev.sluice.driver.RunLostException;
import dev.sluice.jdbc.format.Chronicle;
import dev.sluice.jdbc.format.StepFormat;
import dev.sluice.jdbc.format.StoredValues;
import dev.sluice.jdbc.sql.Commands;
import dev.sluice.jdbc.sql.Commit;
import dev.sluice.jdbc.sql.Keys;
import dev.sluice.jdbc.sql.PauseRow;
import dev.sluice.jdbc.sql.RunRow;
import dev.sluice.jdbc.sql.Runs;
import dev.sluice.jdbc.sql.Step;
import dev.sluice.journal.Changes;
import dev.sluice.scheduler.PlanNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes stored runs on behalf of a caller, here or at another engine, wherever the run is. */
final class Operations {

  private final Store store;
  private final Loader loader;

  Operations(Store store) {
    this.store = store;
    this.loader = new Loader(store);
  }

  /** Repeats an operation, from reading the run on, until no other engine gets in before it. */
  <T extends @Nullable Object> T retrying(Supplier<T> operation) {
    for (int losses = 0; ; losses++) {
      store.checkOpen();
      try {
        return operation.get();
      } catch (RunLostException e) {
        if (e.getCause() instanceof StorageException failure) {
          throw failure;
        }
        if (losses > 0) {
          // Perhaps this engine was given up for dead, and has not noticed yet.
          store.lease.renew();
        }
      }
    }
  }

  /** Answers a pause, and returns the run if that happened here. */
  @Nullable StoredRun reply(
      StoredWorkflow workflow, Runs.Found found, GivenReply reply, Request request) {
    RunRow row = found.run();
    PauseRow pause = found.pauses().get(0);
    StoredRun run = loader.acquire(workflow, row);
    if (run != null) {
      LivePause live = open(run, row, pause.id());
      run.execution.reply(live, reply.acceptedBy(live::accept), request, null);
      return run;
    }
    PlanNode asking = workflow.binding().plan().findNode(pause.node());
    if (asking == null || asking.pause() == null) {
      throw StoredWorkflow.changed(
          row,
          new ChangedWorkflowException(
              "it is at the pause '" + pause.node() + "', which no longer exists"));
    }
    Object accepted =
        reply.acceptedBy(
            (node, value) ->
                Replies.accept(
                    workflow.binding(), asking, node, workflow.read(row, pause.question()), value));
    String verdict =
        awaitVerdict(store.commands.post(row.run(), pause.id(), StoredValues.toText(accepted)));
    if (verdict.equals(Commands.CLOSED)) {
      throw new PauseClosedException(row.workflow());
    }
    if (!verdict.equals(Commands.ACCEPTED)) {
      throw new ChangedWorkflowException(verdict);
    }
    return null;
  }

  private static LivePause open(StoredRun run, RunRow row, String pauseId) {
    LivePause pause = run.pause(pauseId);
    if (pause == null) {
      // Its row is there a moment before the step that opened it is over; this waits for the step.
      boolean lost = run.custody.letGoIf(() -> false);
      pause = run.pause(pauseId);
      if (pause == null) {
        throw lost ? new RunLostException(null) : new PauseClosedException(row.workflow());
      }
    }
    return pause;
  }

  /** Cancels a run, unless it has finished. */
  void cancel(StoredWorkflow workflow, RunRow row) {
    if (!cancelHere(workflow, row)) {
      awaitVerdict(store.commands.post(row.run(), null, null));
    }
  }

  private boolean cancelHere(StoredWorkflow workflow, RunRow row) {
    if (row.status().isFinished()) {
      return true;
    }
    StoredRun run = loader.held(row);
    if (run == null && loader.isOwnedElsewhere(row)) {
      return false;
    }
    if (run == null) {
      Loader.Read read = loader.read(workflow, row);
      try {
        run = loader.restoreAtRest(read);
      } catch (ChangedWorkflowException e) {
        cancelUnread(row, read.seq());
        return true;
      }
    }
    run.execution.cancel();
    return true;
  }

  /** A run that no longer fits the code has no other way out. */
  private void cancelUnread(RunRow row, int lastSeq) {
    Runs.Found found = store.runs.withPauses(row.workflow(), row.id());
    List<String> pauses =
        found == null ? List.of() : found.pauses().stream().map(PauseRow::id).toList();
    Chronicle chronicle = new Chronicle();
    chronicle.ended(Status.CANCELLED);
    int seq = lastSeq + 1;
    Step step = StepFormat.write(seq, store.now(), Changes.NONE, chronicle);
    RunRow cancelled = row.after(seq, Status.CANCELLED, null, null, null);
    Commit commit =
        new Commit(
            row.run(),
            store.lease.worker(),
            Keys.next(),
            List.of(step),
            cancelled,
            List.of(),
            pauses,
            null);
    if (!store.steps.append(commit, failures -> false)) {
      throw new RunLostException(null);
    }
  }

  /** Goes on with a failed run. */
  StoredRun resume(StoredWorkflow workflow, RunRow row, boolean mayRepeat, Request request) {
    StoredRun run = requireNonNull(loader.acquire(workflow, row), "a failed run has no owner");
    run.execution.resume(mayRepeat, request);
    return run;
  }

  private String awaitVerdict(long command) {
    Backoff backoff = new Backoff(store.options.pollInterval);
    store.awaitedCommands.add(command);
    try {
      do {
        Optional<String> verdict = store.commands.verdict(command);
        if (verdict.isPresent()) {
          return verdict.get();
        }
      } while (backoff.sleep(Long.MAX_VALUE) && !store.closing);
    } finally {
      store.awaitedCommands.remove(command);
    }
    throw new StorageException(
        "gave up waiting for the engine that owns the run, which may still act on the request",
        null);
  }

  /** Acts on a command that another engine posted, unless the run is another's by now. */
  void carryOut(Commands.Command command) {
    RunRow row = store.runs.byKey(command.run());
    if (row == null || row.status().isFinished()) {
      store.commands.decide(command.id(), Commands.CLOSED);
      return;
    }
    StoredWorkflow workflow = store.workflows.get(row.workflow());
    String pauseId = command.pauseId();
    try {
      if (workflow != null && pauseId != null) {
        replyFor(command, workflow, row, pauseId);
      } else if (workflow != null && cancelHere(workflow, row)) {
        store.commands.decide(command.id(), Commands.ACCEPTED);
      }
    } catch (PauseClosedException e) {
      store.commands.decide(command.id(), Commands.CLOSED);
    } catch (ChangedWorkflowException e) {
      store.commands.decide(command.id(), String.valueOf(e.getMessage()));
    }
  }

  private void replyFor(
      Commands.Command command, StoredWorkflow workflow, RunRow row, String pauseId) {
    StoredRun run = loader.acquire(workflow, row);
    if (run != null) {
      Object reply = requireNonNull(workflow.values().fromText(requireNonNull(command.reply())));

      run.execution.reply(
          open(run, row, pauseId), reply, Request.OF_ENGINE, () -> run.accept(command.id()));
    }
  }
}
