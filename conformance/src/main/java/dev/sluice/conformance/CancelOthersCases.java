package dev.sluice.conformance;

import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.CancelOthers;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.OnError;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One branch putting an end to the others. */
abstract class CancelOthersCases extends EngineCases {
  @Workflow(start = {"approve", "reserve"})
  static final class Purchase extends Probe {
    @Node(next = "pay")
    @Pause(response = Boolean.class, expires = "1h", onExpiry = "reject")
    String approve(String item) {
      return item + "?";
    }

    @Node(next = "pay")
    @OnError(to = "reject")
    String reserve() {
      return called("reserve");
    }

    @Node
    @Join
    String pay() {
      return called("pay");
    }

    @Node
    @CancelOthers
    String reject(@From("reserve") Optional<String> reserved) {
      return called("reject") + " " + reserved.orElse("-");
    }
  }

  @Test
  void aBranchThatWaitsAtTheJoinNeverGetsPastIt() {
    Purchase nodes = new Purchase();
    PurchaseFlow flow = PurchaseFlow.create(nodes, engine());
    String id = onlyPause(flow.run("desk")).runId();

    time().advanceToTimer(ofHours(1));

    assertThat(finished(flow, id).result()).isEqualTo("reject reserve");
    settle();
    assertThat(nodes.count("pay")).isZero();
  }

  @Test
  void oneHandlerServesSeveralBranchesAndClosesTheirPauses() {
    Purchase nodes = new Purchase();
    nodes.hold("reserve");
    nodes.failNext("reserve", 1);
    PurchaseFlow flow = PurchaseFlow.create(nodes, engine());
    String id = flow.start("desk").id();
    OpenPause pause = awaitPauses(flow, id, 1).get(0);

    nodes.release("reserve");

    assertThat(finished(flow, id).result()).isEqualTo("reject -");
    assertClosed(flow, pause.id(), true);
  }

  @Workflow(start = {"east", "west"})
  static final class Hedged extends Probe {
    @Node(next = "first")
    String east(String query) {
      return called("east") + query;
    }

    @Node(next = "first")
    String west(String query) {
      return called("west") + query;
    }

    @Node
    @CancelOthers
    String first(String answer, @History({"east", "west"}) List<String> finished) {
      called("first");
      return answer + " " + finished;
    }
  }

  @ParameterizedTest
  @CsvSource({"east, west", "west, east"})
  void theFirstAnswerWinsWithoutWaitingForTheLoser(String winner, String loser) {
    Hedged nodes = new Hedged();
    nodes.hold(winner);
    nodes.holdThroughInterrupts(loser);
    HedgedFlow flow = HedgedFlow.create(nodes, engine());
    String id = flow.start("!").id();
    nodes.awaitCalls(winner, loser);

    nodes.release(winner);

    assertThat(finished(flow, id).result()).isEqualTo(winner + "! [" + winner + "!]");
    nodes.awaitInterrupt(loser);
    nodes.release(loser);
    settle();
    assertThat(nodes.count("first")).isEqualTo(1);
  }

  @Test
  void branchesThatArriveTogetherRunTheNodeOnce() {
    Hedged nodes = new Hedged();
    HedgedFlow flow = HedgedFlow.create(nodes, engine());

    for (int runs = 1; runs <= 50; runs++) {
      assertThat(flow.run("!").result()).isIn("east! [east!]", "west! [west!]");
      assertThat(nodes.count("first")).isEqualTo(runs);
    }
  }

  @Workflow(start = {"answer", "moderate"})
  static final class Moderated extends Probe {
    @Node
    String answer(String text) {
      return text;
    }

    @Node
    @Route(when = "moderate", to = "veto")
    @Route(when = Route.DEFAULT, to = Route.END)
    String moderate() {
      return called("moderate");
    }

    @Node
    @CancelOthers
    String veto() {
      return "vetoed";
    }
  }

  @Test
  void aResultThatAnotherBranchProducedIsRemoved() {
    Moderated nodes = new Moderated();
    nodes.hold("moderate");
    ModeratedFlow flow = ModeratedFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("rude").id();
    events.awaitSuccess("answer");

    nodes.release("moderate");

    assertThat(finished(flow, id).result()).isEqualTo("vetoed");
  }
}
