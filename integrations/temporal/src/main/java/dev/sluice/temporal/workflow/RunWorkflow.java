package dev.sluice.temporal.workflow;

import dev.sluice.Run;
import dev.sluice.temporal.wire.Audience;
import dev.sluice.temporal.wire.Checkpoint;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import dev.sluice.temporal.wire.Wire;
import io.temporal.common.converter.EncodedValues;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.CanceledFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.ContinueAsNewOptions;
import io.temporal.workflow.DynamicWorkflow;
import io.temporal.workflow.Workflow;
import org.jspecify.annotations.Nullable;

/** One execution of a run, of any workflow: the graph is among its arguments. */
public final class RunWorkflow implements DynamicWorkflow {
  private final RawValue start;
  private final Lifecycle run;
  private @Nullable RawValue checkpoint;

  /** Sets up the execution, so that it takes messages from its first task on. */
  public RunWorkflow(EncodedValues arguments, Audience audience) {
    start = arguments.get(0, RawValue.class);
    run = new Lifecycle(Wire.read(start, Start.class), audience);
    RawValue state = arguments.get(1, RawValue.class);
    run.inbox.add(
        Checkpoint.isIn(state)
            ? () -> run.carryOn(Checkpoint.read(state))
            : () -> run.begin(Wire.read(state, Value.class)));
    Workflow.registerListener(new Messages(run));
  }

  @Override
  public Object execute(EncodedValues arguments) {
    CancellationScope.current()
        .getCancellationRequest()
        .thenApply(
            reason -> {
              run.inbox.cancelRequested = true;
              run.inbox.add(run::cancel);
              return null;
            });
    try {
      // Detached, so that a cancel reaches the activities and timers through the scheduler alone.
      Workflow.newDetachedCancellationScope(this::drive).run();
    } finally {
      run.driver.narrator.executionLeft(run.mustClose());
    }
    if (checkpoint != null) {
      Workflow.continueAsNew(
          ContinueAsNewOptions.newBuilder().setMemo(run.standing().asMemo()).build(),
          start,
          checkpoint);
    }
    View ending = run.view();
    Fault fault = ending.fault();
    if (fault != null) {
      throw ApplicationFailure.newNonRetryableFailure(
          fault.withoutCause().toString(), fault.type(), Wire.write(fault));
    }
    if (ending.status() == Run.Status.CANCELLED) {
      throw new CanceledFailure("the run was cancelled");
    }
    return Wire.write(ending.result());
  }

  private void drive() {
    while (true) {
      Runnable step = run.inbox.poll();
      if (step != null) {
        run.take(step);
      } else if (!Workflow.isEveryHandlerFinished()) {
        Workflow.await(() -> Workflow.isEveryHandlerFinished() || !run.inbox.isEmpty());
      } else if (run.mustClose() || continuesAsNew()) {
        return;
      } else if (!run.hasEnded() && run.gauge.isExhausted()) {
        run.take(run::giveUp);
      } else {
        if (!run.gauge.isOverdue()) {
          run.driver.calls.release();
        }
        run.inbox.await();
      }
    }
  }

  /**
   * Shows where the run has come to rest, and returns whether a new execution goes on from here.
   */
  private boolean continuesAsNew() {
    run.publish();
    if (run.hasEnded() || !run.gauge.isDue() || !run.driver.calls.noneIsRunning()) {
      return false;
    }
    Checkpoint state = run.driver.checkpoint();
    // Recorded, since another JVM may compress the same state to another size.
    boolean fits =
        Workflow.sideEffect(
            Boolean.class, () -> state.write(Wire.MAX_BYTES - Wire.sizeOf(start)).isPresent());
    if (!fits) {
      run.gauge.postpone();
    } else if (run.inbox.isEmpty()) {
      checkpoint = state.write(Integer.MAX_VALUE).orElseThrow();
    }
    return checkpoint != null;
  }
}
