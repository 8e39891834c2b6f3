package dev.sluice.driver;

import dev.sluice.Run;
import dev.sluice.attempt.Threads;
import dev.sluice.attempt.Thrown;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Visit;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a user's thread does while it waits for a run. It enters and leaves with the run's lock. */
final class Caller {
  private static final long LEAST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(1);
  private static final long MOST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(50);

  private final Execution execution;
  private long patience = MOST_PATIENCE;
  private @Nullable NodeAttempt starvedLastTime;

  private Caller(Execution execution) {
    this.execution = execution;
  }

  /**
   * Waits until the run stops, and meanwhile calls the nodes left for it if it {@code lends}
   * itself.
   */
  static void waitFor(Execution execution, Request request, long nanos, boolean lends) {
    if (execution.lock.isHeldByListener()) {
      // The step that called the listener cannot finish until this returns.
      return;
    }
    Caller waiting = null;
    long left = nanos;
    while (execution.status == Run.Status.RUNNING
        && request.stop == null
        && !execution.lost
        && left > 0
        && !Thread.currentThread().isInterrupted()) {
      Visit visit = lends ? execution.effects.forCaller : null;
      if (visit != null) {
        execution.effects.forCaller = null;
        call(execution, visit);
        continue;
      }
      waiting = waiting == null ? new Caller(execution) : waiting;
      try {
        left = waiting.sleep(left);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return;
      }
    }
  }

  private static void call(Execution execution, Visit visit) {
    PlanNode node = visit.node();
    if (node.usesContext() || node.isAsync() || execution.services.interceptor != null) {
      callAsAttempt(execution, visit);
      return;
    }
    Object previous = visit.value();
    @Nullable Object[] reads = visit.reads();
    // Where no other thread can want the lock, a step need not pay for letting go of it.
    boolean shared = execution.ledger.isListed() || execution.effects.dispatcher != null;
    if (shared) {
      execution.lock.unlock();
    }
    Object outcome;
    try {
      outcome =
          execution.binding.conclude(node, execution.binding.invoke(node, previous, reads, null));
    } catch (Throwable thrown) {
      outcome = new Thrown(thrown);
    }
    if (shared) {
      execution.lock.lock();
    }
    finish(execution, visit, RunEffects.ON_CALLER, outcome);
  }

  private static void callAsAttempt(Execution execution, Visit visit) {
    NodeAttempt attempt = execution.effects.attach(visit, null);
    boolean ended;
    execution.lock.unlock();
    try {
      ended = attempt.run(false);
    } finally {
      execution.lock.lock();
    }
    if (ended) {
      finish(execution, visit, attempt, attempt.outcome());
    }
  }

  private static void finish(
      Execution execution, Visit visit, Object effect, @Nullable Object outcome) {
    if (RunEffects.isUnderWay(visit, effect)) {
      execution.conclude(visit, outcome);
      execution.settle(false);
    }
    if (outcome instanceof Thrown thrown
        && !thrown.byStage()
        && thrown.cause() instanceof InterruptedException) {
      // Somebody interrupted the caller, and the node's throwing must not hide that from it.
      Thread.currentThread().interrupt();
    }
  }

  private long sleep(long left) throws InterruptedException {
    if (execution.services.borrowed == null) {
      return execution.lock.awaitChange(left);
    }
    long nap = Math.min(left, patience);
    long slept = nap - execution.lock.awaitChange(nap);
    if (slept >= nap) {
      standInIfStarved();
    }
    return left - slept;
  }

  /** This thread may be the very one that the user's executor is waiting to get back. */
  @SuppressWarnings("ReferenceEquality")
  private void standInIfStarved() {
    NodeAttempt starved = execution.effects.dispatcher().starved();
    if (starved != null && starved == starvedLastTime) {
      Threads.nodes().execute(starved::work);
      patience = LEAST_PATIENCE;
    } else {
      patience = Math.min(MOST_PATIENCE, patience * 2);
    }
    starvedLastTime = starved;
  }
}
