package dev.sluice.conformance.harness;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testing.ManualClock;
import java.time.Duration;

/** The test kit's clock, as the time of a case. */
public final class SimulatedTimekeeper extends ManualClock implements SimulatedTime {
  @Override
  public void advanceToTimer(Duration dueIn) {
    until(() -> assertThat(pending()).as("times to the timers that are set").contains(dueIn));
    advance(dueIn);
  }
}
