package dev.sluice.temporal.workflow;

import dev.sluice.scheduler.Underway;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.time.Instant;

/** A delay, a retry wait, an expiry or a child's deadline. */
final class Wait implements Effect {
  final Instant due;
  private final Command timer;

  Wait(Driver driver, Visit visit, Instant due) {
    this.due = due;
    this.timer =
        Command.timer(
            driver.inbox,
            Duration.between(Command.now(), due),
            visit.node().path(),
            () -> {
              driver.stop(visit, true);
              driver.scheduler.timerFired(visit);
            });
  }

  @Override
  public void stop() {
    timer.cancel();
  }

  @Override
  public Underway saved() {
    return new Underway(due, null, false, 0);
  }
}
