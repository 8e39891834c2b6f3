package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Run.Status;
import dev.sluice.RunListener;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Underway;
import dev.sluice.scheduler.Visit;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes up, saves and gives away a stored run: all that a durable engine adds to an execution. */
public final class Custody {
  private final Execution execution;
  private final Scheduler scheduler;

  /**
   * Makes an execution that has not started into one that is stored. The chronicler hears each
   * event before its step is committed.
   */
  public Custody(Execution execution, RunListener chronicler) {
    this.execution = execution;
    this.scheduler = execution.scheduler;
    execution.reporter().chronicler = chronicler;
  }

  /** Returns the scheduler, to keep its journal. */
  public Scheduler scheduler() {
    return scheduler;
  }

  /** Returns what a visit has under way, for saving it. */
  public static @Nullable Underway underway(Visit visit) {
    Object effect = visit.attachment();
    if (effect instanceof Timer timer) {
      return new Underway(timer.due, null, false, 0);
    }
    if (effect instanceof LivePause pause) {
      return new Underway(
          pause.snapshot().expiresAt().orElse(null), pause.snapshot().id(), false, 0);
    }
    if (effect instanceof NodeAttempt attempt) {
      return new Underway(null, null, true, attempt.crashes + 1);
    }
    if (effect instanceof Underway handedOver) {
      return handedOver;
    }
    return effect == null ? null : new Underway(null, null, true, 1);
  }

  /**
   * Rebuilds a stored run, with its timers and pauses, and commits nothing. A running run must be
   * {@linkplain #carryOn carried on} next.
   *
   * @param restoreState restores the scheduler, under the run's lock
   * @param restored runs last, under the run's lock, once the ledger has heard of the open pauses
   * @throws ChangedWorkflowException if the run needs what the workflow no longer has
   */
  public void restore(Runnable restoreState, Status status, Runnable restored) {
    execution.locked(
        () -> {
          restoreState.run();
          execution.status = status;
          for (Visit visit : scheduler.underway()) {
            Underway underway = visit.restoredUnderway;
            if (underway == null) {
              continue;
            }
            Instant due = underway.due();
            if (underway.pauseId() != null) {
              boolean expires = requireNonNull(visit.node().pause()).expires().isPresent();
              execution.effects.openPause(visit, underway.pauseId(), expires ? due : null);
            } else if (due != null) {
              visit.attach(execution.effects.timer(visit, due));
            } else {
              visit.attach(underway);
            }
          }
          restored.run();
        });
  }

  /**
   * Starts again the attempts that were cut off, fires the timers that are overdue, and commits.
   *
   * @param maxCrashes how often one attempt may be cut off before the run fails
   * @throws RunLostException if another process was quicker
   */
  public void carryOn(int maxCrashes) {
    execution.locked(
        () -> {
          execution.checkHeld();
          if (scheduler.isFinished()) {
            return;
          }
          Instant now = execution.services.time().now();
          for (Visit visit : scheduler.underway()) {
            Object effect = visit.attachment();
            Timer timer =
                effect instanceof LivePause pause
                    ? pause.expiry
                    : effect instanceof Timer set ? set : null;
            if (effect instanceof Underway cutOff) {
              callAgain(visit, cutOff, maxCrashes);
            } else if (timer != null && !now.isBefore(timer.due)) {
              execution.fire(visit);
            }
          }
          scheduler.moveOn();
          execution.commit();
          execution.release(false);
        });
  }

  private void callAgain(Visit visit, Underway cutOff, int maxCrashes) {
    visit.attach(null);
    if (scheduler.cutOff(visit, cutOff.called(), cutOff.crashes(), maxCrashes)) {
      NodeAttempt attempt = execution.effects.attach(visit, scheduler.fallingBackFrom(visit));
      attempt.crashes = cutOff.crashes();
      execution.effects.dispatcher().add(attempt);
    }
  }

  /** Starts no more attempts. Those that are running go on, and are committed. */
  public void holdBack() {
    execution.effects.holdingBack = true;
  }

  /**
   * Waits up to {@code nanos} for the running attempts, cuts off the rest, commits once more for
   * whoever takes the run over, and lets go of it.
   */
  public void handOver(long nanos, Runnable beforeLastCommit) {
    execution.locked(
        () -> {
          try {
            execution.effects.dismissCaller();
            awaitAttempts(nanos);
            if (!execution.lost && execution.status == Status.RUNNING) {
              scheduler.underway().forEach(this::cutOff);
              beforeLastCommit.run();
              execution.settle(false);
            }
          } finally {
            execution.letGo();
          }
        });
  }

  private void awaitAttempts(long nanos) {
    long nap = TimeUnit.MILLISECONDS.toNanos(5);
    try {
      for (long left = nanos; left > 0 && !execution.lost && isAnyInItsMethod(); ) {
        left -= nap - execution.lock.awaitChange(nap);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Takes back the attempts that wait for a thread, which could otherwise start with no grace. */
  private boolean isAnyInItsMethod() {
    boolean any = false;
    for (Visit visit : scheduler.underway()) {
      if (visit.attachment() instanceof NodeAttempt attempt && attempt.withdraw()) {
        cutOff(visit);
      }
      any |= isInItsMethod(visit);
    }
    return any;
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isInItsMethod(Visit visit) {
    return visit.attachment() == RunEffects.ON_CALLER
        || (visit.attachment() instanceof NodeAttempt attempt && attempt.wasStarted());
  }

  private void cutOff(Visit visit) {
    Object effect = visit.attachment();
    if (effect instanceof NodeAttempt attempt) {
      execution.effects.stop(visit, false);
      visit.attach(
          new Underway(null, null, attempt.wasStarted() || attempt.crashes > 0, attempt.crashes));
    } else if (isInItsMethod(visit)) {
      visit.attach(new Underway(null, null, true, 0));
    }
  }

  /**
   * Lets go of the run, if {@code condition} holds once no step is in progress; returns whether.
   */
  public boolean letGoIf(BooleanSupplier condition) {
    execution.locked(
        () -> {
          if (condition.getAsBoolean()) {
            execution.letGo();
          }
        });
    return execution.lost;
  }
}
