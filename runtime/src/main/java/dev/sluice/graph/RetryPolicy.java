package dev.sluice.graph;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** Like {@link #waitAfter(int, double)}, unless the exception {@code asked} for a wait. */
  public Duration waitAfter(int failure, double luck, @Nullable Duration asked) {
    if (asked == null) {
      return waitAfter(failure, luck);
    }
    return asked.isNegative() ? Duration.ZERO : Collections.min(List.of(asked, maxDelay));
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
