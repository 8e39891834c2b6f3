package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.scheduler.Effects;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out what the scheduler of one run asks for. Everything here is under the run's lock. */
final class RunEffects implements Effects {
  /**
   * Attached to a visit whose method the waiting caller calls, with no attempt object around it.
   */
  static final Object ON_CALLER = new Object();

  private final Execution execution;

  /** Whether a thread is waiting for the run and will call nodes for it. */
  boolean callerIsWaiting;

  @Nullable Visit forCaller;

  /** Whether the run has ever set a timer that could be skipped. */
  boolean hasWaited;

  /** Whether the engine is closing, so that no attempt starts. */
  volatile boolean holdingBack;

  /** Made when a node first needs another thread. */
  @Nullable Dispatcher dispatcher;

  /** Made when an attempt or a timer first needs it. */
  private @Nullable Inbox inbox;

  RunEffects(Execution execution) {
    this.execution = execution;
  }

  @Override
  public void call(Visit visit) {
    if (callerIsWaiting
        && !holdingBack
        && visit.isUndisturbed()
        && (dispatcher == null || dispatcher.stragglerOf(visit) == null)) {
      visit.attach(ON_CALLER);
      forCaller = visit;
    } else {
      dispatcher().add(attach(visit, null));
    }
  }

  @Override
  public void fallBack(Visit item, Failure failure) {
    dispatcher().add(attach(item, failure));
  }

  NodeAttempt attach(Visit visit, @Nullable Failure fallingBackFrom) {
    NodeAttempt attempt = new NodeAttempt(execution, visit, fallingBackFrom);
    visit.attach(attempt);
    return attempt;
  }

  /**
   * The caller stops waiting, so what was meant for it goes to the engine's threads; returns
   * whether anything was.
   */
  boolean dismissCaller() {
    callerIsWaiting = false;
    Visit visit = forCaller;
    if (visit != null) {
      forCaller = null;
      call(visit);
    }
    return visit != null;
  }

  Inbox inbox() {
    if (inbox == null) {
      inbox = new Inbox(execution);
    }
    return inbox;
  }

  Dispatcher dispatcher() {
    if (dispatcher == null) {
      dispatcher = new Dispatcher(execution.services);
    }
    return dispatcher;
  }

  @Override
  public void setTimer(Visit visit, Duration wait) {
    visit.attach(timer(visit, execution.services.time().now().plus(wait)));
  }

  Timer timer(Visit visit, Instant due) {
    hasWaited = true;
    return new Timer(execution, visit, due, false);
  }

  /** Brings all the run's timers forward until the first is due, unless a node is at work. */
  void skipToNextTimer() {
    List<Timer> timers = new ArrayList<>();
    Instant first = Instant.MAX;
    for (Visit visit : execution.scheduler.underway()) {
      if (visit.attachment() instanceof Timer timer) {
        timers.add(timer);
        first = timer.due.isBefore(first) ? timer.due : first;
      } else if (!(visit.attachment() instanceof LivePause)) {
        return;
      }
    }
    Instant now = execution.services.time().now();
    if (first.isAfter(now)) {
      for (Timer timer : timers) {
        timer.cancel();
        timer.visit.attach(timer(timer.visit, now.plus(Duration.between(first, timer.due))));
      }
    }
  }

  @Override
  public void pause(Visit visit) {
    Duration expires = requireNonNull(visit.node().pause()).expires().orElse(null);
    LivePause pause =
        openPause(
            visit,
            Ids.next().toString(),
            expires == null ? null : execution.services.time().now().plus(expires));
    if (execution.reporter != null) {
      execution.reporter.paused(visit, pause.snapshot());
    }
  }

  LivePause openPause(Visit visit, String id, @Nullable Instant expiresAt) {
    LivePause pause = new LivePause(execution, visit, id, expiresAt);
    visit.attach(pause);
    execution.ledger.pauseOpened(pause);
    return pause;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public void stop(Visit visit, boolean mayRunAgain) {
    Object effect = visit.attachment();
    visit.attach(null);
    if (effect instanceof NodeAttempt attempt) {
      attempt.abandon();
      dispatcher().over(attempt, mayRunAgain);
    } else if (effect instanceof Timer timer) {
      timer.cancel();
    } else if (effect instanceof LivePause pause) {
      if (pause.expiry != null) {
        pause.expiry.cancel();
      }
      execution.ledger.pauseClosed(pause);
    } else if (effect == ON_CALLER) {
      forCaller = null;
    }
  }

  /** Returns whether {@code effect} is still what the visit has under way, or the expiry of it. */
  @SuppressWarnings("ReferenceEquality")
  static boolean isUnderWay(Visit visit, Object effect) {
    Object current = visit.attachment();
    return current == effect || (current instanceof LivePause pause && pause.expiry == effect);
  }
}
