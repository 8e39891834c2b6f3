package dev.sluice.driver;

import dev.sluice.EngineBusyException;
import dev.sluice.EngineOptions;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Counts the attempts that are on the engine's threads or queued for them, stragglers included, and
 * holds new runs back while there are too many. Runs under way never wait, so they cannot deadlock.
 */
public final class Capacity {
  private static final long NAP_NANOS = 1_000_000;

  final AtomicInteger atWork = new AtomicInteger();
  private final int limit;
  private final Duration patience;

  Capacity(EngineOptions options) {
    this.limit = options.maxNodesAtWork();
    this.patience = options.waitForCapacity();
  }

  /** Returns whether new runs are being held back. */
  public boolean isUsedUp() {
    return atWork.get() >= limit;
  }

  /**
   * Returns once there is room for a new run.
   *
   * @throws EngineBusyException if there is none in time, or the thread is interrupted
   */
  public void awaitRoom() {
    if (!isUsedUp()) {
      return;
    }
    long start = System.nanoTime();
    do {
      if (Duration.ofNanos(System.nanoTime() - start).compareTo(patience) >= 0
          || Thread.currentThread().isInterrupted()) {
        throw Refusals.busy(limit);
      }
      LockSupport.parkNanos(NAP_NANOS);
    } while (isUsedUp());
  }
}
