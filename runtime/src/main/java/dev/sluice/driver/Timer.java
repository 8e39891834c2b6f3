package dev.sluice.driver;

import dev.sluice.Timekeeper;
import dev.sluice.attempt.Threads;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.time.Instant;

/** A delay, a retry wait, an expiry or a child's deadline that is running. */
final class Timer {
  final Visit visit;
  final Instant due;
  private final Timekeeper.Alarm alarm;

  Timer(Execution execution, Visit visit, Instant due) {
    Duration left = Duration.between(execution.services.time.now(), due);
    this.visit = visit;
    this.due = due;
    // The timekeeper's thread serves every run, so it must not wait for this one.
    this.alarm =
        execution.services.time.schedule(
            left.isNegative() ? Duration.ZERO : left,
            () -> Threads.control().execute(() -> execution.timeIsUp(visit, this)));
  }

  void cancel() {
    alarm.cancel();
  }
}
