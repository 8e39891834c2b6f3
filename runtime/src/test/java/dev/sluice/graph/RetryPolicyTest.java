package dev.sluice.graph;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class RetryPolicyTest {
  @Test
  void waitsGrowByTheFactorUpToTheCap() {
    RetryPolicy policy = policy(ofSeconds(1), ofSeconds(10), 0);

    assertThat(IntStream.rangeClosed(1, 5).mapToObj(failure -> policy.waitAfter(failure, 1)))
        .containsExactly(ofSeconds(1), ofSeconds(2), ofSeconds(4), ofSeconds(8), ofSeconds(10));
  }

  @Test
  void lateWaitsDoNotOverflow() {
    RetryPolicy policy = policy(ofSeconds(1), ofSeconds(60), 0);

    assertThat(IntStream.of(64, 1000, Integer.MAX_VALUE).mapToObj(n -> policy.waitAfter(n, 0)))
        .containsOnly(ofSeconds(60));
  }

  @Test
  void jitterMovesAWaitByItsShareEitherWay() {
    RetryPolicy policy = policy(ofSeconds(1), ofSeconds(60), 0.25);

    assertThat(policy.waitAfter(2, -1)).isEqualTo(ofMillis(1500));
    assertThat(policy.waitAfter(2, 1)).isEqualTo(ofMillis(2500));
  }

  @Test
  void jitterShortensACappedWaitButNeverLengthensIt() {
    RetryPolicy policy = policy(ofSeconds(1), ofSeconds(10), 0.5);

    assertThat(policy.waitAfter(20, -1)).isEqualTo(ofSeconds(5));
    assertThat(policy.waitAfter(20, 1)).isEqualTo(ofSeconds(10));
  }

  @Test
  void noDelayStaysNoneWhenTheFactorReachesInfinity() {
    assertThat(policy(Duration.ZERO, ofSeconds(10), 1).waitAfter(5000, 1)).isZero();
  }

  private static RetryPolicy policy(Duration delay, Duration maxDelay, double jitter) {
    return new RetryPolicy(List.of(), 3, delay, 2, maxDelay, jitter, false, true, false);
  }
}
