package dev.sluice.samples.refund;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Run;
import dev.sluice.testing.SluiceTest;
import dev.sluice.testing.TestEngine;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

@SluiceTest(jsonRoundTrip = true)
class RefundRunsTest {
  private static final Outcome PAID = new Outcome.Paid("receipt");

  private final TestEngine engine;
  private final RefundFlow flow;

  RefundRunsTest(TestEngine engine) {
    this.engine = engine;
    // Each test that gets as far as paying stands in for that node, so there is no client.
    this.flow = RefundFlow.create(new Refund(null), engine);
  }

  @Test
  void aClaimThatNobodyApprovesIn48HoursIsRejected() {
    Instant asked = engine.now();

    Run<Outcome> run = engine.expire(flow.run(new Claim("A-17", 250)));

    assertThat(Duration.between(asked, engine.now())).hasHours(48);
    assertThat(run.result()).isEqualTo(new Outcome.Rejected("A-17"));
    assertThat(engine.trail(run).path()).containsExactly("assess", "approve", "reject");
  }

  @Test
  void aPaymentIsTriedFiveTimesAndCanBeResumedAfterTheOutage() {
    engine.force("pay").times(5).toThrow(new IOException("down"));
    engine.force("pay").toReturn(PAID);

    Run<Outcome> run = flow.run(new Claim("A-17", 20));

    assertThat(run.failure().attempts()).isEqualTo(5);
    assertThat(engine.trail(run).waits()).hasSize(4).isSorted();
    assertThat(flow.resume(run.id()).result()).isEqualTo(PAID);
  }
}
