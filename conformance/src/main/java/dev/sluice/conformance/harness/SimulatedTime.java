package dev.sluice.conformance.harness;

import java.time.Duration;
import java.time.Instant;

/** Time that moves only when a case says so. A run may react after the move has returned. */
public interface SimulatedTime {
  /** Returns the time that the engine sees. */
  Instant now();

  /** Moves on, firing whichever timers come due. */
  void advance(Duration by);

  /**
   * Waits for the engine to set a timer that is due in exactly this long, then moves on to it. A
   * run sets its timers from other threads, so a plain {@link #advance} could come too early.
   */
  void advanceToTimer(Duration dueIn);
}
