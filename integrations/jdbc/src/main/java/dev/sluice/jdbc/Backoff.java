package dev.sluice.jdbc;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Spaces out the looks at something that another engine will change: soon at first, then less. */
final class Backoff {
  private final long longest;
  private long next = TimeUnit.MILLISECONDS.toNanos(2);

  Backoff(Duration longest) {
    this.longest = longest.toNanos();
  }

  /** Sleeps for at most {@code nanos}, and returns false if the thread is interrupted. */
  boolean sleep(long nanos) {
    LockSupport.parkNanos(Math.min(nanos, next));
    next = Math.min(longest, next + next / 2);
    return !Thread.currentThread().isInterrupted();
  }
}
