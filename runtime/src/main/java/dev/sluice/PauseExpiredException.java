package dev.sluice;

import dev.sluice.graph.Durations;
import java.time.Duration;

/** A {@link Pause} expired and has no {@code onExpiry}. */
public final class PauseExpiredException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for a pause that was open for {@code expires}. */
  public PauseExpiredException(String node, Duration expires) {
    super("pause '" + node + "' got no reply within " + Durations.format(expires), null);
  }
}
