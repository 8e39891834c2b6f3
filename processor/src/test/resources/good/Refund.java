import dev.sluice.*;
import java.io.IOException;
import java.time.Duration;
import java.util.*;

@Workflow(start = "assess")
class Refund {
  enum Risk { LOW, HIGH, FRAUD }

  record Claim(int amount) {}

  record Assessment(Risk risk, int amount) {}

  record Decision(boolean approved) {}

  record Outcome(String text) {}

  @Node(routeOn = "risk")
  @Route(when = "LOW", to = "pay")
  @Route(when = "FRAUD", to = "reject")
  @Route(when = Route.DEFAULT, to = "approve")
  Assessment assess(Claim claim) { return new Assessment(Risk.HIGH, claim.amount()); }

  @Node(routeOn = "approved")
  @Pause(response = Decision.class, expires = "48h", onExpiry = "reject", check = "vet", auto = "small")
  @Route(when = "true", to = "pay")
  @Route(when = Route.DEFAULT, to = "reject")
  String approve(Assessment assessment) { return "Refund " + assessment.amount() + "?"; }

  @Node
  @Retry(on = IOException.class, attempts = 5, onlyIf = "isBusy", delayFrom = "retryAfter")
  @Timeout("3s")
  Outcome pay(@Input Claim claim, NodeContext context) throws IOException { return new Outcome("paid"); }

  @Node
  Outcome reject() { return new Outcome("rejected"); }

  void vet(String question, Decision reply) {}

  Optional<Decision> small(String question) { return Optional.empty(); }

  static boolean isBusy(IOException e) { return true; }

  Optional<Duration> retryAfter(Exception e) { return Optional.empty(); }

  static Run<Outcome> use(RefundFlow flow) {
    Runner<Claim, Outcome> runner = flow;
    return flow.replyToApprove(runner.run(new Claim(1)).pauses().get(0).id(), new Decision(true));
  }
}
