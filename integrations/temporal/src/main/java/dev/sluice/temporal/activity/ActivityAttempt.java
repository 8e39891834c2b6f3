package dev.sluice.temporal.activity;

import static java.util.Objects.requireNonNull;

import dev.sluice.NodeInterceptor;
import dev.sluice.RunEvent;
import dev.sluice.Timekeeper;
import dev.sluice.attempt.Attempt;
import dev.sluice.attempt.AttemptContext;
import dev.sluice.attempt.Logs;
import dev.sluice.attempt.Threads;
import dev.sluice.attempt.Thrown;
import dev.sluice.driver.Values;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.RunMessages;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.Wire;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.activity.ActivityInfo;
import io.temporal.client.ActivityCanceledException;
import io.temporal.client.ActivityCompletionClient;
import io.temporal.client.ActivityCompletionException;
import io.temporal.client.ActivityNotExistsException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.common.converter.RawValue;
import io.temporal.payload.context.ActivitySerializationContext;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One attempt, on the activity's own thread so that Temporal's interceptors and context reach the
 * node. One that is given up completes its activity from another thread, as its own may be stuck.
 */
final class ActivityAttempt extends Attempt {
  final Invocation invocation;

  /** Completes once the node's code has stopped, or is sure never to start. */
  final CompletableFuture<Boolean> gone = new CompletableFuture<>();

  /** Completes with true when the attempt ends, and with false when it is given up. */
  final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  private final Task.Call call;
  private final ActivityExecutionContext activity;
  private final Surroundings surroundings;
  private volatile Timekeeper.@Nullable Alarm nextHeartbeat;
  private volatile boolean timedOut;

  ActivityAttempt(
      Invocation invocation, ActivityExecutionContext activity, Surroundings surroundings) {
    super(!invocation.isFallback() && invocation.node.isAsync());
    this.invocation = invocation;
    this.call = invocation.call;
    this.activity = activity;
    this.surroundings = surroundings;
  }

  /** Runs once the way is clear, and returns the answer; null if the attempt was given up. */
  @Nullable Answer perform(CompletableFuture<?> wayIsClear) {
    planHeartbeat();
    if (call.timeout() != null) {
      limitTo(call.timeout(), surroundings.services().time());
    }
    CompletableFuture.anyOf(wayIsClear, ended).join();
    if (run(true)) {
      onLateOutcome();
    } else if (!wasStarted()) {
      onGone();
    }
    boolean hasOutcome = ended.join();
    requireNonNull(nextHeartbeat).cancel();
    if (!hasOutcome) {
      return null;
    }
    return outcome() instanceof Thrown thrown
        ? new Judge(invocation.workflow).threw(call.node(), call.attempt(), thrown.cause())
        : (Answer) outcome();
  }

  /**
   * Returns whether a later call of the node waits for this one to stop. A branch that was merely
   * cancelled, as by losing a race, does not hold back the next visit.
   */
  boolean holdsBack(Task.Call later) {
    return !later.overlap()
        && (timedOut
            || later.idempotencyKey().equals(call.idempotencyKey())
            || invocation.workflow.outwardsFrom(call.node()).stream()
                .skip(1)
                .anyMatch(subflow -> subflow.timeout() != null));
  }

  private void planHeartbeat() {
    Duration interval =
        Collections.min(
            List.of(
                surroundings.heartbeatInterval(),
                activity.getInfo().getHeartbeatTimeout().dividedBy(3)));
    nextHeartbeat =
        Threads.systemTime().schedule(interval, () -> Threads.control().execute(this::heartbeat));
  }

  /**
   * Shows that this worker lives. The reply is the only way in which Temporal tells of a cancel.
   */
  private void heartbeat() {
    if (!isLive()) {
      return;
    }
    try {
      activity.heartbeat(null);
      planHeartbeat();
    } catch (ActivityCanceledException e) {
      supersede();
    } catch (ActivityCompletionException noLongerOurs) {
      if (abandon()) {
        ended.complete(false);
      }
    }
  }

  /** Gives up an attempt that the run no longer waits for. */
  void supersede() {
    if (abandon()) {
      completeElsewhere((client, token) -> client.reportCancellation(token, null));
    }
  }

  /** Gives up an attempt for another worker to take over. */
  void cutOff() {
    if (abandon()) {
      completeWith(new Answer.CutOff(wasStarted()));
    }
  }

  @Override
  protected void onTimeout() {
    timedOut = true;
    completeWith(new Answer.TimedOut());
  }

  private void completeWith(Answer answer) {
    completeElsewhere((client, token) -> client.complete(token, Wire.write(answer)));
  }

  private void completeElsewhere(BiConsumer<ActivityCompletionClient, byte[]> completion) {
    ended.complete(false);
    ActivityInfo info = activity.getInfo();
    try {
      completion.accept(
          surroundings
              .client()
              .newActivityCompletionClient()
              .withContext(new ActivitySerializationContext(info)),
          info.getTaskToken());
    } catch (ActivityNotExistsException expected) {
      // The run has closed, or has taken this worker for lost.
    } catch (ActivityCompletionException e) {
      Logs.warn("Temporal was not told that an attempt of '" + call.node() + "' is over", e);
    }
  }

  @Override
  protected @Nullable Object invoke() throws Throwable {
    NodeInterceptor.Call method = () -> invocation.invoke(new Context());
    return invocation.isFallback()
        ? method.proceed()
        : surroundings.services().intercept(site(), method);
  }

  private RunEvent.Site site() {
    return new RunEvent.Site(
        invocation.workflow.binding().name(),
        call.runId(),
        call.node(),
        call.item(),
        call.visit(),
        call.attempt());
  }

  @Override
  protected Answer conclude(@Nullable Object value) throws Exception {
    return invocation.conclude(value);
  }

  @Override
  protected void onLateOutcome() {
    onGone();
    ended.complete(true);
  }

  @Override
  protected void onGone() {
    gone.complete(true);
  }

  private final class Context extends AttemptContext {
    private final Values values = invocation.workflow.binding().values();

    Context() {
      super(ActivityAttempt.this, call.visit(), call.attempt(), new HashMap<>(call.steps()));
    }

    @Override
    public String runId() {
      return call.runId();
    }

    @Override
    public String idempotencyKey() {
      return call.idempotencyKey();
    }

    @Override
    protected void publish(Object value) {
      RunEvent.Site site = site();
      surroundings
          .audience()
          .tell(site.workflow(), call.runId(), reader -> new RunEvent.Emitted(site, value));
    }

    /** Signals the run, so that the step is in the history before the node goes on. */
    @Override
    protected boolean record(String step, Class<?> type, @Nullable Object result) {
      RawValue kept =
          Wire.write(
              Value.of(values.keepStep(invocation.node, type, result)),
              "a step of '" + call.node() + "'");
      try {
        if (isLive()) {
          surroundings
              .client()
              .newUntypedWorkflowStub(activity.getInfo().getWorkflowId())
              .signal(RunMessages.STEP, call.ticket(), step, kept);
        }
        return isLive();
      } catch (WorkflowNotFoundException closed) {
        return false;
      }
    }

    @Override
    protected @Nullable Object recall(Class<?> type, @Nullable Object record) {
      return values.openStep(type, record);
    }
  }
}
