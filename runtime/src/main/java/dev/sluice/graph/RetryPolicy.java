package dev.sluice.graph;

import java.time.Duration;
import java.util.List;

/**
 * When a failed node is called again. The components mean what they do in {@code @Retry}.
 *
 * @param on the class names of the exceptions to retry
 * @param delayFromException whether a method may read the wait from the exception
 */
public record RetryPolicy(
    List<String> on,
    int attempts,
    Duration delay,
    double factor,
    Duration maxDelay,
    double jitter,
    boolean delayFromException,
    boolean timeouts,
    boolean overlap) {
  /** Copies the class names. */
  public RetryPolicy {
    on = List.copyOf(on);
  }

  /**
   * Returns the wait after a failure.
   *
   * @param failure which failure of the visit, from 1
   * @param luck from -1 for the shortest wait that jitter allows to 1 for the longest
   */
  public Duration waitAfter(int failure, double luck) {
    if (delay.isZero()) {
      return delay;
    }
    double cap = (double) maxDelay.toNanos();
    double nominal = Math.min(cap, (double) delay.toNanos() * Math.pow(factor, failure - 1));
    double moved = nominal * (1 + jitter * luck);
    return moved >= cap ? maxDelay : Duration.ofNanos(Math.round(moved));
  }
}
