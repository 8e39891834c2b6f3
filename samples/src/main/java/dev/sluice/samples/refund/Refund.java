package dev.sluice.samples.refund;

import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.io.IOException;

@Workflow(start = "assess")
final class Refund {
  private final Payments payments;

  Refund(Payments payments) {
    this.payments = payments;
  }

  @Node(routeOn = "risk")
  @Route(when = "LOW", to = "pay")
  @Route(when = "FRAUD", to = "reject")
  @Route(when = Route.DEFAULT, to = "approve")
  Assessment assess(Claim claim) {
    return Assessment.of(claim);
  }

  @Node(routeOn = "approved")
  @Pause(response = Decision.class, expires = "48h", onExpiry = "reject")
  @Route(when = "true", to = "pay")
  @Route(when = Route.DEFAULT, to = "reject")
  String approve(Assessment assessment) {
    return assessment.question();
  }

  @Node
  @Retry(on = IOException.class, attempts = 5)
  @Timeout("3s")
  Outcome pay(@Input Claim claim, NodeContext ctx) throws IOException, InterruptedException {
    return new Outcome.Paid(payments.refund(claim, ctx.idempotencyKey()));
  }

  @Node
  Outcome reject(@Input Claim claim) {
    return new Outcome.Rejected(claim.order());
  }
}
