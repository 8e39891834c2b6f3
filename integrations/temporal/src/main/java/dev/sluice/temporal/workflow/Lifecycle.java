package dev.sluice.temporal.workflow;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.Run.Status;
import dev.sluice.UnstorableValueException;
import dev.sluice.driver.Refusals;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.temporal.wire.Audience;
import dev.sluice.temporal.wire.Checkpoint;
import dev.sluice.temporal.wire.RunMessages;
import dev.sluice.temporal.wire.Standing;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import dev.sluice.temporal.wire.Wire;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Takes the steps of a run, and shows where it stands. A failed run stays open for its resume
 * window: it then resumes by an update, so that of two callers only one can win.
 */
final class Lifecycle {
  final Inbox inbox = new Inbox();
  final Driver driver;
  final HistoryGauge gauge;
  private final Scheduler scheduler;
  private final Start start;

  /** How the run ended, unless it has been resumed since. */
  private @Nullable View ending;

  private @Nullable Command resumeWindow;
  private boolean begun;
  private boolean inStep;
  private boolean mustClose;
  private @Nullable Standing published;

  Lifecycle(Start start, Audience audience) {
    this.start = start;
    this.driver =
        new Driver(
            start,
            inbox,
            new Activities(inbox, start.settings().heartbeatTimeout(), this::publish),
            audience);
    this.gauge = new HistoryGauge(start.settings().eventsPerExecution());
    this.scheduler = driver.scheduler;
  }

  void begin(Value input) {
    begun = true;
    published = Standing.first(start);
    driver.narrator.runStarted(input);
    scheduler.start(input);
  }

  void carryOn(Checkpoint checkpoint) {
    gauge.discount(driver.restore(checkpoint));
    begun = true;
    scheduler.moveOn();
  }

  /** Returns whether the first step has put the state in place. */
  boolean hasBegun() {
    return begun;
  }

  void take(Runnable step) {
    inStep = true;
    try {
      step.run();
    } catch (Activities.Cancelled e) {
      cancel();
    }
    inStep = false;
    driver.verdicts.endStep();
    if (ending == null && scheduler.isFinished()) {
      end();
    }
  }

  private void end() {
    Failure failure = scheduler.failure();
    Value result = Value.of(scheduler.result());
    if (failure == null) {
      mustClose = true;
      try {
        Wire.checkSize(Wire.sizeOf(Wire.write(result)), "the result");
      } catch (UnstorableValueException e) {
        failure = Failure.of("", 0, e);
      }
    }
    ending =
        failure == null
            ? View.of(scheduler.status(), result, null)
            : View.of(Status.FAILED, Value.NULL, driver.verdicts.faultOf(failure));
    driver.narrator.runEnded(ending);
    Duration window = start.settings().resumeWindow();
    mustClose |= window.isZero();
    if (!mustClose) {
      resumeWindow =
          Command.timer(inbox, window, "failed, and can be resumed", () -> mustClose = true);
    }
  }

  void cancel() {
    mustClose = true;
    scheduler.cancel();
  }

  /** Fails the run for good, as its history is full. */
  void giveUp() {
    mustClose = true;
    String reason =
        "the run has filled its history on Temporal, and cannot continue as new while it holds more than "
            + Wire.MAX_BYTES
            + " bytes of compressed values or while a node is running";
    scheduler.giveUp(Failure.of("", 0, new UnstorableValueException(reason, null)));
  }

  /** Returns why the run cannot be resumed, or null if it can. */
  @Nullable String objectionToResume(boolean mayRepeat) {
    if (status() != Status.FAILED) {
      return "only a failed run can be resumed, but run '" + start.id() + "' is " + status();
    }
    if (mustClose) {
      return RunMessages.TOO_LATE;
    }
    return scheduler
        .repeatedByResume()
        .filter(node -> !mayRepeat)
        .map(node -> Refusals.wouldRepeat(node.path()).getMessage())
        .orElse(null);
  }

  void resume() {
    requireNonNull(resumeWindow).cancel();
    ending = null;
    driver.narrator.runResumed();
    scheduler.resume();
  }

  boolean hasEnded() {
    return ending != null;
  }

  boolean mustClose() {
    return mustClose;
  }

  private Status status() {
    if (ending != null) {
      return ending.status();
    }
    return inStep || !begun ? Status.RUNNING : scheduler.status();
  }

  /** Returns where the run stands, without its pauses. */
  View view() {
    return ending != null ? ending : View.of(status(), Value.NULL, null);
  }

  Standing standing() {
    return new Standing(start.id(), start.startedAt(), status(), !driver.pauses.isEmpty());
  }

  /** Brings the memo up to date, and wakes the callers of a run that has stopped. */
  void publish() {
    Standing now = standing();
    if (!now.equals(published)) {
      published = now;
      Workflow.upsertMemo(now.asMemo());
    }
    if (now.status() != Status.RUNNING) {
      driver.narrator.runStopped();
    }
  }
}
