package dev.sluice.conformance.harness;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Timekeeper;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** A timekeeper whose alarms ring on the thread that moves it. It is thread-safe. */
public final class SimulatedTimekeeper implements Timekeeper, SimulatedTime {
  private record Timer(Instant due, long order, Runnable task) {}

  private final TreeSet<Timer> timers =
      new TreeSet<>(Comparator.comparing(Timer::due).thenComparingLong(Timer::order));
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");
  private long scheduled;

  @Override
  public synchronized Instant now() {
    return now;
  }

  @Override
  public synchronized Alarm schedule(Duration delay, Runnable task) {
    Timer timer = new Timer(now.plus(delay), scheduled++, task);
    if (timer.due().isAfter(now)) {
      timers.add(timer);
    } else {
      ForkJoinPool.commonPool().execute(task);
    }
    return () -> drop(timer);
  }

  @Override
  public void advance(Duration by) {
    Instant target = now().plus(by);
    for (Timer timer = stepTowards(target); timer != null; timer = stepTowards(target)) {
      timer.task().run();
    }
  }

  @Override
  public void advanceToTimer(Duration dueIn) {
    until(() -> assertThat(pending()).as("times to the timers that are set").contains(dueIn));
    advance(dueIn);
  }

  /** Returns the time to each timer that is set, soonest first. */
  public synchronized List<Duration> pending() {
    return timers.stream().map(timer -> Duration.between(now, timer.due())).toList();
  }

  private synchronized void drop(Timer timer) {
    timers.remove(timer);
  }

  private synchronized @Nullable Timer stepTowards(Instant target) {
    if (timers.isEmpty() || timers.first().due().isAfter(target)) {
      now = target;
      return null;
    }
    now = timers.first().due();
    return timers.pollFirst();
  }
}
