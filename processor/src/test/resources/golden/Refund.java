package golden;

import dev.sluice.*;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

@Workflow(start = "assess")
public class Refund {
  public enum Risk { LOW, HIGH, FRAUD }
  public record Claim(String id, long cents) {}
  public record Assessment(Risk risk) {}
  public record Decision(boolean approved, Optional<String> note) {}
  public record Outcome(boolean paid) {}

  static class Busy extends IOException {
    private static final long serialVersionUID = 1L;
  }

  @Node(routeOn = "risk")
  @Route(when = "LOW", to = "pay")
  @Route(when = "FRAUD", to = "reject")
  @Route(when = Route.DEFAULT, to = "approve")
  Assessment assess(Claim claim) { return new Assessment(Risk.LOW); }

  @Node(routeOn = "approved")
  @Pause(response = Decision.class, expires = "48h", onExpiry = "reject", check = "sane", auto = "usual")
  @Route(when = "true", to = "pay")
  @Route(when = Route.DEFAULT, to = "reject")
  String approve(Assessment assessment) { return "Refund?"; }

  @Node
  @Retry(on = IOException.class, attempts = 5, onlyIf = "passing", delayFrom = "retryAfter")
  @Timeout("3s")
  @OnError(on = IOException.class, to = "reject")
  Outcome pay(@Input Claim claim, NodeContext context) throws IOException { return new Outcome(true); }

  @Node
  Outcome reject(@Input Claim claim) { return new Outcome(false); }

  void sane(String question, Decision reply) {}
  Optional<Decision> usual(String question) { return Optional.empty(); }
  static boolean passing(Throwable thrown) { return true; }
  Optional<Duration> retryAfter(Busy busy) { return Optional.empty(); }
}
