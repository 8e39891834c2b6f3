package dev.sluice.console;

import dev.sluice.Input;
import dev.sluice.InvalidReplyException;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Five nodes: small claims are paid, and the rest wait for a person. */
@Workflow(start = "assess")
class Refund {
  enum Risk {
    LOW,
    HIGH,
    FRAUD
  }

  record Claim(String customer, BigDecimal amount, String reason) {}

  record Assessment(Claim claim, Risk risk) {}

  record Decision(boolean approved, Optional<String> note) {}

  final AtomicInteger outages = new AtomicInteger();

  @Node(routeOn = "risk")
  @Route(when = "LOW", to = "pay")
  @Route(when = "FRAUD", to = "reject")
  @Route(when = Route.DEFAULT, to = "approve")
  Assessment assess(Claim claim) {
    return new Assessment(claim, claim.amount().intValue() < 100 ? Risk.LOW : Risk.HIGH);
  }

  @Node(routeOn = "approved")
  @Pause(response = Decision.class, expires = "48h", onExpiry = "reject", check = "explained")
  @Route(when = "true", to = "pay")
  @Route(when = Route.DEFAULT, to = "reject")
  String approve(Assessment assessment) {
    Claim claim = assessment.claim();
    return "Refund " + claim.amount() + " to " + claim.customer() + "? " + claim.reason();
  }

  void explained(String question, Decision decision) {
    if (!decision.approved() && decision.note().isEmpty()) {
      throw new InvalidReplyException("note", "a rejection needs a note");
    }
  }

  @Node(next = "confirm")
  @Retry(on = IOException.class, attempts = 2, delay = "1ms")
  @Timeout("30s")
  String pay(@Input Claim claim) throws IOException {
    if (outages.getAndDecrement() > 0) {
      throw new IOException("the bank is down");
    }
    return "paid " + claim.amount();
  }

  @Node
  String confirm(String receipt) {
    return receipt;
  }

  @Node
  String reject() {
    return "rejected";
  }

  static Claim claim(String amount) {
    return new Claim("Ada", new BigDecimal(amount), "It arrived broken.");
  }
}
