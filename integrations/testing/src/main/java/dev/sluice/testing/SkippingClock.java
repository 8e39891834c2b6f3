package dev.sluice.testing;

import dev.sluice.Timekeeper;
import dev.sluice.attempt.Threads;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A manual clock under which runs skip their waits. All but expiries also ring in real time, so a
 * node that hangs still meets its timeout, or the delayed branch that races it.
 */
final class SkippingClock implements Timekeeper {
  private static final long PATIENCE_SECONDS = 30;

  private final ManualClock manual = new ManualClock();
  private volatile boolean skipping = true;

  @Override
  public Instant now() {
    return manual.now();
  }

  @Override
  public Alarm schedule(Duration delay, Runnable task) {
    return set(delay, task, true);
  }

  @Override
  public Alarm scheduleExpiry(Duration delay, Runnable task) {
    return set(delay, task, false);
  }

  private Alarm set(Duration delay, Runnable task, boolean inRealTimeToo) {
    // A run ignores a second ring, and cancels an alarm as it acts on the first.
    CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
    Alarm real = inRealTimeToo ? Threads.systemTime().schedule(delay, task) : () -> {};
    Alarm simulated = manual.schedule(delay, () -> ring(task, cancelled));
    return () -> {
      real.cancel();
      simulated.cancel();
      cancelled.complete(true);
    };
  }

  /** Waits for the run to act, so that it meets its alarms in their order. */
  private static void ring(Runnable task, Future<Boolean> cancelled) {
    task.run();
    try {
      cancelled.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException e) {
      throw new IllegalStateException(
          "a run did not act on its timer within "
              + PATIENCE_SECONDS
              + " seconds; is a listener holding it up?",
          e);
    }
  }

  @Override
  public boolean skipsWaits() {
    return skipping;
  }

  void stopSkipping() {
    skipping = false;
  }

  void advance(Duration by) {
    manual.advance(by);
  }
}
