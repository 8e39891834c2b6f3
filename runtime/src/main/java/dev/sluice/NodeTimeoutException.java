package dev.sluice;

import dev.sluice.graph.Durations;
import java.time.Duration;

/** An attempt did not finish within its {@link Timeout}. */
public final class NodeTimeoutException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for an attempt of {@code node}. */
  public NodeTimeoutException(String node, Duration timeout) {
    super("node '" + node + "' did not finish within " + Durations.format(timeout), null);
  }
}
