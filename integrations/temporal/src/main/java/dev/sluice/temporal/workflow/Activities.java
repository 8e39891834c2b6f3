package dev.sluice.temporal.workflow;

import dev.sluice.UnstorableValueException;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Wire;
import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.common.converter.RawValue;
import io.temporal.workflow.ActivityStub;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.CompletablePromise;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/** Schedules the two kinds of activity, each under the name of its node. */
final class Activities {
  /**
   * Temporal wants a limit. The node's own is kept inside the activity, and heartbeats do the rest.
   */
  private static final Duration NO_LIMIT = Duration.ofDays(3650);

  private final Inbox inbox;
  private final Runnable beforeWaiting;

  /** For nodes: the scheduler decides what follows a failure. */
  private final ActivityStub once;

  /** For what has no side effects: Temporal retries it, and the history does not grow meanwhile. */
  private final ActivityStub untilAnswered =
      Workflow.newUntypedActivityStub(
          ActivityOptions.newBuilder()
              .setStartToCloseTimeout(Duration.ofSeconds(30))
              .setRetryOptions(
                  RetryOptions.newBuilder()
                      .setInitialInterval(Duration.ofMillis(200))
                      .setMaximumInterval(Duration.ofSeconds(30))
                      .build())
              .build());

  Activities(Inbox inbox, Duration heartbeatTimeout, Runnable beforeWaiting) {
    this.inbox = inbox;
    this.beforeWaiting = beforeWaiting;
    this.once =
        Workflow.newUntypedActivityStub(
            ActivityOptions.newBuilder()
                .setStartToCloseTimeout(NO_LIMIT)
                .setHeartbeatTimeout(heartbeatTimeout)
                .setRetryOptions(RetryOptions.newBuilder().setMaximumAttempts(1).build())
                .setCancellationType(ActivityCancellationType.TRY_CANCEL)
                .build());
  }

  Promise<RawValue> call(String name, RawValue call) {
    return once.executeAsync(name, RawValue.class, call);
  }

  Promise<RawValue> inquire(String name, RawValue task) {
    return untilAnswered.executeAsync(name, RawValue.class, task);
  }

  /**
   * Waits, in the middle of a step, for a verdict that takes user code.
   *
   * @throws UnstorableValueException if the task is too large
   * @throws Cancelled if the run is cancelled first
   */
  Answer ask(String node, String verdict, Task task) {
    RawValue written = Wire.write(task, "the value that '" + node + "' has to " + verdict);
    beforeWaiting.run();
    while (true) {
      CompletablePromise<RawValue> answer = Workflow.newPromise();
      CancellationScope scope =
          Workflow.newDetachedCancellationScope(
              () -> answer.completeFrom(inquire(node + " (" + verdict + ")", written)));
      scope.run();
      Workflow.await(() -> answer.isCompleted() || inbox.cancelRequested);
      if (!answer.isCompleted()) {
        scope.cancel();
        throw new Cancelled();
      }
      // It fails only where an operator has failed it, and the step cannot go on without it.
      if (answer.getFailure() == null) {
        return Wire.read(answer.get(), Answer.class);
      }
    }
  }

  /** Leaves a step half done, for a run that takes no further step. */
  static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
