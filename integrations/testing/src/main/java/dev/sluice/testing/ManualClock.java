package dev.sluice.testing;

import dev.sluice.Timekeeper;
import dev.sluice.attempt.Threads;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A clock that moves only when it is told to, for any engine that takes a {@link Timekeeper}. A run
 * reacts to an alarm on another thread, so perhaps after {@link #advance} has returned. It is
 * thread-safe.
 */
public class ManualClock implements Timekeeper {
  private final TreeSet<Pending> alarms =
      new TreeSet<>(Comparator.comparing(Pending::due).thenComparingLong(Pending::order));
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");
  private long scheduled;

  /** Creates a clock that stands at the start of 2030. */
  public ManualClock() {}

  @Override
  public synchronized Instant now() {
    return now;
  }

  @Override
  public synchronized Alarm schedule(Duration delay, Runnable task) {
    Pending alarm = new Pending(now.plus(delay), scheduled++, task);
    if (alarm.due.isAfter(now)) {
      alarms.add(alarm);
    } else {
      Threads.control().execute(task);
    }
    return () -> drop(alarm);
  }

  /**
   * Jumps ahead, then rings on this thread the alarms that were passed, soonest first. What they
   * lead to starts from the new time.
   */
  public void advance(Duration by) {
    if (by.isNegative()) {
      throw new IllegalArgumentException("time cannot go back, but was to move by " + by);
    }
    synchronized (this) {
      now = now.plus(by);
    }
    for (Pending alarm = takeDue(); alarm != null; alarm = takeDue()) {
      alarm.task.run();
    }
  }

  /** Returns the time to each alarm that is set, soonest first. */
  public synchronized List<Duration> pending() {
    return alarms.stream().map(alarm -> Duration.between(now, alarm.due)).toList();
  }

  private synchronized void drop(Pending alarm) {
    alarms.remove(alarm);
  }

  private synchronized @Nullable Pending takeDue() {
    return alarms.isEmpty() || alarms.first().due.isAfter(now) ? null : alarms.pollFirst();
  }

  private record Pending(Instant due, long order, Runnable task) {}
}
