package dev.sluice.temporal;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import dev.sluice.Run;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryResponse;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A caller's wait for a run, which adds nothing to its history. A close is heard at once through a
 * long poll, as is a stop on this engine's worker. A stop elsewhere is found by looking.
 */
final class Vigil implements AutoCloseable {
  private static final long FIRST_LOOK = TimeUnit.MILLISECONDS.toNanos(250);
  private static final long LONGEST_GAP = TimeUnit.SECONDS.toNanos(1);

  private final RemoteRun run;
  private final Semaphore news = new Semaphore(0);
  private final AtomicBoolean stoppedHere = new AtomicBoolean();
  private final Runnable unwatch;
  private @Nullable ListenableFuture<GetWorkflowExecutionHistoryResponse> close;

  /** Begins to listen; do so before the request that moves the run. */
  Vigil(RemoteRun run) {
    this.run = run;
    this.unwatch =
        run.connection.listeners.watch(
            run.key,
            () -> {
              stoppedHere.set(true);
              news.release();
            });
  }

  /**
   * Returns the run once it passes a test, the time is up, the thread is interrupted or the engine
   * closes.
   */
  Sighting until(Sighting first, Predicate<Sighting> isDone, long nanos) {
    long began = System.nanoTime();
    Sighting seen = first;
    for (long gap = FIRST_LOOK; !isDone.test(seen); gap = Math.min(2 * gap, LONGEST_GAP)) {
      long left = nanos - (System.nanoTime() - began);
      if (left <= 0
          || run.connection.closed
          || !awaitNews(Math.min(gap, left))
          || run.connection.closed) {
        break;
      }
      seen = lookAgain(seen);
    }
    if (seen.status() != Run.Status.RUNNING) {
      run.connection.listeners.flush(run.key, nanos - (System.nanoTime() - began));
    }
    return seen;
  }

  /** Returns false if the thread is interrupted. */
  private boolean awaitNews(long nanos) {
    if (close == null) {
      run.connection.startWorker();
      ListenableFuture<GetWorkflowExecutionHistoryResponse> poll = run.pollForClose();
      close = poll;
      // A poll that fails wakes nobody, or an outage would have this spin.
      poll.addListener(() -> resultOf(poll).ifPresent(unused -> news.release()), Runnable::run);
    }
    try {
      var unused = news.tryAcquire(nanos, TimeUnit.NANOSECONDS);
      news.drainPermits();
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Sighting lookAgain(Sighting before) {
    if (close != null && close.isDone()) {
      Optional<Sighting> closed =
          resultOf(close).flatMap(response -> before.closedBy(run, response));
      close = null;
      if (closed.isPresent()) {
        return closed.get();
      }
    }
    // The worker says so before Temporal has stored it, and only a query waits for that.
    return stoppedHere.getAndSet(false)
        ? before.askedAgain(run)
        : Sighting.of(run).orElseThrow(run::unknown);
  }

  private static <T> Optional<T> resultOf(Future<T> done) {
    try {
      return Optional.ofNullable(Futures.getDone(done));
    } catch (ExecutionException | CancellationException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    unwatch.run();
    if (close != null) {
      close.cancel(false);
    }
  }
}
