package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.PauseClosedException;
import dev.sluice.Run.Status;
import dev.sluice.RunEvent;
import dev.sluice.Runner;
import dev.sluice.attempt.Thrown;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Visit;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run in this process. Every step has the same form, under the run's lock: tell the scheduler
 * what happened, commit, report to the listeners, and only then start what follows.
 */
public final class Execution {
  final Binding binding;
  final Services services;
  final Ledger ledger;
  final Scheduler scheduler;
  final RunEffects effects = new RunEffects(this);
  final RunLock lock = new RunLock();
  @Nullable Reporter reporter;
  volatile @Nullable UnaryOperator<Runnable> carriedContext;

  /** The status as of the last commit. */
  Status status = Status.RUNNING;

  /** Creates a run that has not started. */
  public Execution(Binding binding, Services services, Ledger ledger) {
    this.binding = binding;
    this.services = services;
    this.ledger = ledger;
    this.scheduler = new Scheduler(binding.plan(), effects, binding.verdicts());
  }

  /** Begins the run with a kept input. */
  public void start(@Nullable Object input, Request request) {
    lock.lock();
    try {
      // A cancel can come between the run being listed and this.
      if (!scheduler.isFinished()) {
        boolean lends = enter(request);
        if (reporter != null) {
          reporter.report(
              new RunEvent.RunStarted(binding.name(), ledger.id(), binding.values().open(input)));
        }
        scheduler.start(input);
        leave(request, lends);
      }
    } finally {
      lock.unlock();
    }
  }

  /**
   * Answers a pause with what {@link LivePause#accept} gave.
   *
   * @throws PauseClosedException if another reply, the expiry or a cancel came first
   */
  public void reply(LivePause pause, Object reply, Request request) {
    lock.lock();
    try {
      Timer expiry = pause.expiry;
      // The deadline decides, however late its timer is.
      if (expiry != null && !services.time.now().isBefore(expiry.due)) {
        timerFired(expiry);
      }
      if (!RunEffects.isUnderWay(pause.visit, pause)) {
        throw new PauseClosedException(binding.name());
      }
      effects.stop(pause.visit, false);
      boolean lends = enter(request);
      scheduler.succeeded(pause.visit, reply);
      leave(request, lends);
    } finally {
      lock.unlock();
    }
  }

  /** Goes on with a failed run, as {@link Runner#resume} describes. */
  public void resume(boolean mayRepeat, Request request) {
    lock.lock();
    try {
      if (status != Status.FAILED) {
        throw RunSnapshot.cannotResume(ledger.snapshot());
      }
      Optional<PlanNode> repeated = scheduler.repeatedByResume();
      if (repeated.isPresent() && !mayRepeat) {
        throw new IllegalStateException(
            "going on would call '"
                + repeated.get().path()
                + "' again, which is marked to run at most once; if that is safe, use resumeRepeating");
      }
      boolean lends = enter(request);
      if (reporter != null) {
        reporter.report(new RunEvent.RunResumed(binding.name(), ledger.id()));
      }
      scheduler.resume();
      leave(request, lends);
    } finally {
      lock.unlock();
    }
  }

  /** Stops the run, unless it has finished. */
  public void cancel() {
    lock.lock();
    try {
      if (!scheduler.isFinished()) {
        listen();
        scheduler.cancel();
        settle(false);
      }
    } finally {
      lock.unlock();
    }
  }

  /** Waits until the run stops, the time is up, or this thread is interrupted. */
  public void await(long nanos) {
    lock.lock();
    try {
      Caller.waitFor(this, nanos, false);
    } finally {
      lock.unlock();
    }
  }

  /** Takes in what a request brings, and returns whether its thread will call nodes. */
  private boolean enter(Request request) {
    if (services.carrier != null) {
      carriedContext = services.carrier.capture();
    }
    if (reporter != null || !request.listeners().isEmpty()) {
      reporter().takeListeners(request.listeners(), status != Status.RUNNING);
    }
    listen();
    boolean lends = request.waits() && !effects.callerIsWaiting && !lock.isHeldByListener();
    effects.callerIsWaiting |= lends;
    return lends;
  }

  private void leave(Request request, boolean lends) {
    try {
      settle(false);
      if (request.waits()) {
        Caller.waitFor(this, Long.MAX_VALUE, lends);
      }
    } finally {
      if (lends) {
        effects.dismissCaller();
        release(false);
      }
    }
  }

  /** Makes events from here on if the engine has a listener, which it may have got at any time. */
  void listen() {
    if (reporter == null && !services.listeners.isEmpty()) {
      reporter();
    }
  }

  private Reporter reporter() {
    if (reporter == null) {
      reporter = new Reporter(this);
      scheduler.observeWith(reporter);
    }
    return reporter;
  }

  /** Ends a step, and returns an attempt for this thread to run if it is free to. */
  @Nullable NodeAttempt settle(boolean threadIsFree) {

    Status now = scheduler.status();
    ledger.commit(scheduler, now);
    status = now;
    if (reporter != null && now.isFinished()) {
      reporter.report(new RunEvent.RunEnded(ledger.snapshot()));
    }
    // A listener that calls back into its run must not be called again from inside itself.
    return lock.isHeldByListener() ? null : release(threadIsFree);
  }

  @Nullable NodeAttempt release(boolean threadIsFree) {
    if (reporter != null) {
      reporter.deliver();
    }
    if (status != Status.RUNNING) {
      ledger.stopped();
      lock.wakeWaiters();
    } else if (effects.forCaller != null) {
      lock.wakeWaiters();
    }
    return effects.dispatcher == null ? null : effects.dispatcher.release(threadIsFree);
  }

  /** Tells the scheduler how the call of a node's method turned out. */
  void conclude(Visit visit, @Nullable Object outcome) {
    visit.attach(null);
    listen();
    if (outcome instanceof Thrown thrown) {
      scheduler.failed(visit, Failure.of(visit.node().path(), visit.attempt(), thrown.cause()));
    } else if (outcome instanceof Binding.Question question) {
      scheduler.asked(visit, question.kept());
    } else {
      scheduler.succeeded(visit, outcome);
    }
  }

  @Nullable NodeAttempt attemptEnded(NodeAttempt attempt, boolean threadIsFree) {
    lock.lock();
    try {
      if (!RunEffects.isUnderWay(attempt.visit, attempt)) {
        return null;
      }
      effects.dispatcher().over(attempt, false);
      conclude(attempt.visit, attempt.outcome());
      return settle(threadIsFree);
    } finally {
      lock.unlock();
    }
  }

  void timerFired(Timer timer) {
    timeIsUp(timer.visit, timer);
  }

  void attemptTimedOut(NodeAttempt attempt) {
    timeIsUp(attempt.visit, attempt);
  }

  private void timeIsUp(Visit visit, Object effect) {
    lock.lockUrgently();
    try {
      if (RunEffects.isUnderWay(visit, effect)) {
        effects.stop(visit, true);
        listen();
        scheduler.timerFired(visit);
        settle(false);
      }
    } finally {
      lock.unlock();
    }
  }

  void stragglerGone(NodeAttempt straggler) {
    lock.lock();
    try {
      effects.dispatcher().gone(straggler);
    } finally {
      lock.unlock();
    }
  }

  void emitted(NodeAttempt attempt, Object value) {
    lock.lock();
    try {
      listen();
      if (reporter != null && RunEffects.isUnderWay(attempt.visit, attempt)) {
        reporter.emitted(attempt.visit, value);
        release(false);
      }
    } finally {
      lock.unlock();
    }
  }

  boolean stepped(NodeAttempt attempt, String step, @Nullable Object result) {
    lock.lock();
    try {
      if (!attempt.isLive() || !RunEffects.isUnderWay(attempt.visit, attempt)) {
        return false;
      }
      scheduler.stepped(attempt.visit, step, result);
      settle(false);
      return true;
    } finally {
      lock.unlock();
    }
  }
}
