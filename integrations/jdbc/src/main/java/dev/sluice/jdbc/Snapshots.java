package dev.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.driver.PauseSnapshot;
import dev.sluice.driver.RunSnapshot;
import dev.sluice.driver.Unreadable;
import dev.sluice.graph.PausePolicy;
import dev.sluice.jdbc.format.FailureFormat;
import dev.sluice.jdbc.sql.Keys;
import dev.sluice.jdbc.sql.PauseRow;
import dev.sluice.jdbc.sql.RunRow;
import dev.sluice.jdbc.sql.Runs;
import dev.sluice.scheduler.PlanNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes what users see of runs that are not in memory. */
final class Snapshots {
  private Snapshots() {}

  /** Returns a run, whose values cannot be read where its workflow is not registered. */
  static Run<?> of(Runs.Found found, @Nullable StoredWorkflow workflow, Store store) {
    RunRow run = found.run();
    Object result =
        run.status() == Status.COMPLETED
            ? value(run, workflow, known -> new Loader(store).result(known, run))
            : null;
    List<OpenPause> pauses =
        found.pauses().stream().map(pause -> of(pause, run, workflow)).toList();
    return new RunSnapshot<>(
        run.id(),
        run.workflow(),
        Keys.time(run.startedAt()),
        run.status(),
        result,
        failureOf(run),
        pauses);
  }

  static @Nullable Failure failureOf(RunRow run) {
    return run.status() == Status.FAILED ? FailureFormat.read(requireNonNull(run.outcome())) : null;
  }

  static OpenPause of(PauseRow pause, RunRow run, @Nullable StoredWorkflow workflow) {
    // A reply is checked against today's schema, so that is the one to show.
    PlanNode node = workflow == null ? null : workflow.binding().plan().findNode(pause.node());
    PausePolicy today = node == null ? null : node.pause();
    return new PauseSnapshot(
        pause.id(),
        run.workflow(),
        run.id(),
        pause.node(),
        pause.item(),
        value(run, workflow, known -> known.read(run, pause.question())),
        today == null ? pause.schema() : today.schema(),
        Optional.ofNullable(pause.expiresAt()).map(Keys::time));
  }

  private static @Nullable Object value(
      RunRow run,
      @Nullable StoredWorkflow workflow,
      Function<StoredWorkflow, @Nullable Object> read) {
    if (workflow == null) {
      return new Unreadable(
          new ChangedWorkflowException(
              "the values of "
                  + run.describe()
                  + " cannot be read before its runner is created on this engine"));
    }
    try {
      return read.apply(workflow);
    } catch (ChangedWorkflowException e) {
      return new Unreadable(e);
    }
  }
}
