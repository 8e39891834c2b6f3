import dev.sluice.*;
import java.io.IOException;
import java.time.Duration;
import java.util.*;

@Workflow(flow = "RefundFile.flow")
class RefundFile {
  enum Risk { LOW, HIGH, FRAUD }

  record Claim(int amount) {}

  record Assessment(Risk risk, int amount) {}

  record Decision(boolean approved) {}

  record Outcome(String text) {}

  Assessment assess(Claim claim) { return new Assessment(Risk.HIGH, claim.amount()); }

  String approve(Assessment assessment) { return "RefundFile " + assessment.amount() + "?"; }

  Outcome pay(@Input Claim claim, NodeContext context) throws IOException { return new Outcome("paid"); }

  Outcome reject() { return new Outcome("rejected"); }

  void vet(String question, Decision reply) {}

  Optional<Decision> small(String question) { return Optional.empty(); }

  static boolean isBusy(IOException e) { return true; }

  Optional<Duration> retryAfter(Exception e) { return Optional.empty(); }

  static Run<Outcome> use(RefundFileFlow flow) {
    Runner<Claim, Outcome> runner = flow;
    return flow.replyToApprove(runner.run(new Claim(1)).pauses().get(0).id(), new Decision(true));
  }
}
