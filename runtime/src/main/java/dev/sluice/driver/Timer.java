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

  Timer(Execution execution, Visit visit, Instant due, boolean isExpiry) {
    Timekeeper time = execution.services.time();
    Duration left = Duration.between(time.now(), due);
    Duration delay = left.isNegative() ? Duration.ZERO : left;
    this.visit = visit;
    this.due = due;
    Inbox inbox = execution.effects.inbox();
    // The timekeeper's thread serves every run, so it must not wait for this one.
    Runnable ring = () -> Threads.control().execute(() -> inbox.timeIsUp(visit, this));
    this.alarm = isExpiry ? time.scheduleExpiry(delay, ring) : time.schedule(delay, ring);
  }

  void cancel() {
    alarm.cancel();
  }
}
