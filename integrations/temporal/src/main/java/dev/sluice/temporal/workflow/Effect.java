package dev.sluice.temporal.workflow;

import dev.sluice.scheduler.Underway;

/** What a visit has under way. */
interface Effect {
  /** Drops it, so that nothing more is heard of it. */
  void stop();

  /** Returns what the next execution needs to set it up again. */
  Underway saved();
}
