package dev.sluice.samples.refund;

import dev.sluice.Input;
import dev.sluice.NodeContext;
import dev.sluice.Workflow;
import java.io.IOException;

/** The same nodes as {@link Refund}, with the graph in a file. */
@Workflow(flow = "Refund.flow")
final class RefundFromFile {
  private final Payments payments;

  RefundFromFile(Payments payments) {
    this.payments = payments;
  }

  Assessment assess(Claim claim) {
    return Assessment.of(claim);
  }

  String approve(Assessment assessment) {
    return assessment.question();
  }

  Outcome pay(@Input Claim claim, NodeContext ctx) throws IOException, InterruptedException {
    return new Outcome.Paid(payments.refund(claim, ctx.idempotencyKey()));
  }

  Outcome reject(@Input Claim claim) {
    return new Outcome.Rejected(claim.order());
  }
}
