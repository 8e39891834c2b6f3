package dev.sluice.driver;

import dev.sluice.attempt.Threads;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A user's executor, which may block, reject, or run a task on the thread that submits it. None of
 * that may reach a caller, a timer or a run's lock, so tasks are submitted from a thread of our
 * own.
 */
final class BorrowedExecutor {
  private static final Duration OFFER_AGAIN_AFTER = Duration.ofMillis(5);

  private final Executor executor;
  private final Queue<NodeAttempt> rejected = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean offerPlanned = new AtomicBoolean();

  BorrowedExecutor(Executor executor) {
    this.executor = executor;
  }

  void submit(NodeAttempt attempt) {
    Threads.control().execute(() -> offer(attempt));
  }

  private boolean offer(NodeAttempt attempt) {
    try {
      if (attempt.isWaitingToStart()) {
        executor.execute(attempt::work);
      }
    } catch (RuntimeException e) {
      boolean shutDown = executor instanceof ExecutorService service && service.isShutdown();
      if (e instanceof RejectedExecutionException && !shutDown) {
        rejected.add(attempt);
        planOffer();
        return false;
      }
      attempt.fail(e);
    }
    return true;
  }

  private void planOffer() {
    if (offerPlanned.compareAndSet(false, true)) {
      Threads.systemTime()
          .schedule(OFFER_AGAIN_AFTER, () -> Threads.control().execute(this::offerRejected));
    }
  }

  private void offerRejected() {
    offerPlanned.set(false);
    NodeAttempt attempt = rejected.poll();
    while (attempt != null && offer(attempt)) {
      attempt = rejected.poll();
    }
  }
}
