package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.RunEvent;
import dev.sluice.Runner;
import dev.sluice.attempt.Thrown;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Visit;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run in this process. Every step has the same form, under the run's lock: tell the scheduler
 * what happened, commit, report to the listeners, and only then start what follows.
 *
 * <p>The public methods throw {@link RunLostException} if their own step is not committed.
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

  /** Whether this has let go of a stored run. */
  boolean lost;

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
          reporter.runStarted(input);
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
   * @param won runs under the lock once the reply has won, before its step is committed
   * @throws PauseClosedException if another reply, the expiry or a cancel came first
   */
  public void reply(LivePause pause, Object reply, Request request, @Nullable Runnable won) {
    lock.lock();
    try {
      Timer expiry = pause.expiry;
      // The deadline decides, however late its timer is.
      if (expiry != null
          && !services.time().now().isBefore(expiry.due)
          && RunEffects.isUnderWay(pause.visit, expiry)) {
        fire(pause.visit);
        settle(false);
      }
      checkHeld();
      if (!RunEffects.isUnderWay(pause.visit, pause)) {
        throw Refusals.pauseClosed(binding.name());
      }
      boolean lends = enter(request);
      effects.stop(pause.visit, false);
      scheduler.succeeded(pause.visit, reply);
      if (won != null) {
        won.run();
      }
      leave(request, lends);
    } finally {
      lock.unlock();
    }
  }

  /** Goes on with a failed run, as {@link Runner#resume} describes. */
  public void resume(boolean mayRepeat, Request request) {
    lock.lock();
    try {
      checkHeld();
      if (status != Status.FAILED) {
        throw Refusals.cannotResume(ledger.snapshot());
      }
      Optional<PlanNode> repeated = scheduler.repeatedByResume();
      if (repeated.isPresent() && !mayRepeat) {
        throw Refusals.wouldRepeat(repeated.get().path());
      }
      boolean lends = enter(request);
      if (reporter != null) {
        reporter.runResumed();
      }
      scheduler.resume();
      leave(request, lends);
    } finally {
      lock.unlock();
    }
  }

  /** Stops the run, unless it has finished. */
  public void cancel() {
    locked(
        () -> {
          checkHeld();
          if (!scheduler.isFinished()) {
            listen();
            scheduler.cancel();
            commit();
            releaseUnlessNested(false);
          }
        });
  }

  /**
   * Waits until the run stops or is let go of, the time is up, or this thread is interrupted.
   *
   * @return the run as it stopped, if it did so meanwhile
   */
  public @Nullable Run<?> await(long nanos) {
    long start = System.nanoTime();
    if (nanos <= 0 || !lock.tryLock(nanos)) {
      return null;
    }
    Request request = new Request(List.of(), null, true);
    try {
      lock.enlist(request);
      Caller.waitFor(this, request, nanos - (System.nanoTime() - start), false);
      return request.stop;
    } finally {
      lock.strikeOff(request);
      lock.unlock();
    }
  }

  void locked(Runnable step) {
    lock.lock();
    try {
      step.run();
    } finally {
      lock.unlock();
    }
  }

  /** Takes in what a request brings, and returns whether its thread will call nodes. */
  private boolean enter(Request request) {
    if (services.carrier != null) {
      carriedContext = request.context;
    }
    if (reporter != null || !request.listeners.isEmpty()) {
      boolean hasStopped = status != Status.RUNNING && !lock.isHeldByListener();
      reporter().takeListeners(request.listeners, hasStopped);
    }
    listen();
    boolean lends = request.waits() && !effects.callerIsWaiting && !lock.isHeldByListener();
    effects.callerIsWaiting |= lends;
    return lends;
  }

  private void leave(Request request, boolean lends) {
    if (request.waits() && ledger.isListed()) {
      lock.enlist(request);
    }
    try {
      commit();
      releaseUnlessNested(false);
      if (request.waits()) {
        Caller.waitFor(this, request, Long.MAX_VALUE, lends);
      }
    } finally {
      lock.strikeOff(request);
      if (!ledger.isListed() && !scheduler.isFinished()) {
        // The caller was interrupted, and nobody else could ever get at this run.
        scheduler.cancel();
        settle(false);
      }
      if (lends && request.stop == null && effects.dismissCaller()) {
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

  Reporter reporter() {
    if (reporter == null) {
      reporter = new Reporter(this);
    }
    return reporter;
  }

  RunEvent.Site siteOf(Visit visit) {
    return new RunEvent.Site(
        binding.name(),
        ledger.id(),
        visit.node().path(),
        visit.item(),
        visit.number(),
        Math.max(1, visit.attempt()));
  }

  /** Tells the scheduler how the call of a node's method turned out. */
  void conclude(Visit visit, @Nullable Object outcome) {
    visit.attach(null);
    listen();
    if (outcome instanceof Thrown thrown) {
      scheduler.failed(visit, Failure.of(visit.node().path(), visit.attempt(), thrown.cause()));
    } else if (visit.node().pause() != null && outcome instanceof Binding.Question question) {
      scheduler.asked(visit, question.kept());
    } else {
      scheduler.succeeded(visit, outcome);
    }
  }

  void fire(Visit visit) {
    effects.stop(visit, true);
    listen();
    scheduler.timerFired(visit);
  }

  /** Ends a step that no caller waits on, and returns an attempt for this thread if it is free. */
  @Nullable NodeAttempt settle(boolean threadIsFree) {
    try {
      commit();
    } catch (RunLostException e) {
      return null;
    }
    return releaseUnlessNested(threadIsFree);
  }

  void commit() {
    Status now = scheduler.status();
    try {
      ledger.commit(scheduler, now);
    } catch (RunLostException e) {
      letGo();
      throw e;
    }
    status = now;
    if (reporter != null && now.isFinished()) {
      reporter.runEnded();
    }
  }

  // A listener that calls back into its run must not be called again from inside itself.
  private @Nullable NodeAttempt releaseUnlessNested(boolean threadIsFree) {
    return lock.isHeldByListener() ? null : release(threadIsFree);
  }

  /** Reports what has been committed, and starts what follows from it. */
  @Nullable NodeAttempt release(boolean threadIsFree) {
    if (reporter != null) {
      reporter.deliver();
    }
    if (status != Status.RUNNING && !lost) {
      // Another caller may take the run further before this one has woken, and owns what follows.
      effects.callerIsWaiting = false;
      lock.announceStop(ledger);
      if (reporter != null) {
        reporter.idle();
        if (reporter.hasEvents()) {
          // A listener has just moved the run.
          return release(threadIsFree);
        }
      }
      ledger.stopped();
    } else if (effects.hasWaited && !lost && services.time().skipsWaits()) {
      effects.skipToNextTimer();
    }
    if (effects.forCaller != null) {
      lock.wakeWaiters();
    }
    return effects.dispatcher == null || effects.holdingBack
        ? null
        : effects.dispatcher.release(threadIsFree);
  }

  void checkHeld() {
    if (lost) {
      throw new RunLostException(null);
    }
  }

  void letGo() {
    if (lost) {
      return;
    }
    lost = true;
    scheduler.underway().forEach(visit -> effects.stop(visit, false));
    reporter().discard();
    reporter().idle();
    ledger.lost();
    lock.wakeWaiters();
  }
}
