package dev.sluice;

import java.time.Duration;
import java.time.Instant;

/** The clock behind delays, retry waits, timeouts and expiries. Tests may supply one that skips. */
public interface Timekeeper {
  /** Returns the current time. */
  Instant now();

  /**
   * Runs a task once {@code delay} has passed. The task is brief, and must not run in this call.
   */
  Alarm schedule(Duration delay, Runnable task);

  /** A task that is waiting for its time. */
  @FunctionalInterface
  interface Alarm {
    /** Drops the task, if it has not run yet. */
    void cancel();
  }
}
