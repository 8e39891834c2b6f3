package dev.sluice.samples.refund;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.samples.support.Terminal;
import dev.sluice.temporal.TemporalEngine;
import io.temporal.testing.TestWorkflowEnvironment;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefundOnTemporalTest {
  @Test
  void anApprovedRefundIsPaidOnceThroughAnOutage() throws IOException {
    StringWriter out = new StringWriter();
    Terminal terminal =
        new Terminal(List.of("--yes"), Map.of(), new StringReader(""), new PrintWriter(out));

    try (TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance()) {
      RefundSample.run(terminal, TemporalEngine.create(temporal.getWorkflowClient(), "refunds"));
    }

    assertThat(out.toString())
        .containsSubsequence(
            "HIGH -> approve",
            "attempt 2 failed",
            "Result: Paid[",
            "and paid [#1: $250 for order 1042]");
  }
}
