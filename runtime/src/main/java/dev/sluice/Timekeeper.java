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

  /** Like {@link #schedule}, for the expiry of a pause. */
  default Alarm scheduleExpiry(Duration delay, Runnable task) {
    return schedule(delay, task);
  }

  /**
   * Returns whether a run with no node at work skips to the end of its next wait, for tests. Its
   * other waits and the timeouts of its children come as much nearer; its pauses, other runs and
   * {@link #now} do not move.
   */
  default boolean skipsWaits() {
    return false;
  }

  /** A task that is waiting for its time. */
  @FunctionalInterface
  interface Alarm {
    /** Drops the task, if it has not run yet. */
    void cancel();
  }
}
