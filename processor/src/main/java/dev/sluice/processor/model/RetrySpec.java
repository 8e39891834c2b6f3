package dev.sluice.processor.model;

import dev.sluice.graph.RetryPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A node's retry, with defaults filled in. The components mean what they do in {@code @Retry}. */
public record RetrySpec(
    Place place,
    List<Located<String>> on,
    Located<Integer> attempts,
    Located<Duration> delay,
    Located<Double> factor,
    Located<Duration> maxDelay,
    Located<Double> jitter,
    Optional<Located<String>> onlyIf,
    Optional<Located<String>> delayFrom,
    Located<Boolean> timeouts,
    Located<Boolean> overlap) {
  /** Copies the exception names. */
  public RetrySpec {
    on = List.copyOf(on);
  }

  /** Returns this retry on other exception names, such as the qualified ones. */
  public RetrySpec withOn(List<Located<String>> names) {
    return new RetrySpec(
        place, names, attempts, delay, factor, maxDelay, jitter, onlyIf, delayFrom, timeouts,
        overlap);
  }

  /** Returns the retry as the runtime sees it. */
  public RetryPolicy policy() {
    return new RetryPolicy(
        Located.values(on),
        attempts.value(),
        delay.value(),
        factor.value(),
        maxDelay.value(),
        jitter.value(),
        delayFrom.isPresent(),
        timeouts.value(),
        overlap.value());
  }
}
