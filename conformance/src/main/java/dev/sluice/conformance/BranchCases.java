package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.RUNNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.History;
import dev.sluice.InvalidReplyException;
import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Branches that pause, fail and are cancelled beside one another. */
abstract class BranchCases extends EngineCases {
  @Workflow(start = {"prepare", "sleep", "legal", "finance"})
  static final class Launch extends Probe {
    @Node(next = "build")
    String prepare(String name) {
      return called(name);
    }

    @Node(next = "launch")
    String build() {
      return called("build");
    }

    @Node(next = "launch")
    String sleep() {
      return called("sleep");
    }

    @Node(next = "launch")
    @Pause(response = String.class)
    String legal() {
      return called("legal");
    }

    @Node(next = "launch")
    @Pause(response = String.class)
    String finance() {
      return called("finance");
    }

    @Node
    @Join
    List<String> launch(@History({"build", "sleep", "legal", "finance"}) List<String> all) {
      return all;
    }
  }

  private final Launch nodes = new Launch();

  @Test
  void answeringOnePauseLeavesTheOtherAsItWas() {
    LaunchFlow flow = LaunchFlow.create(nodes, engine());
    Run<List<String>> run = flow.run("prepare");
    String legal = pauseAsking(run, "legal");

    OpenPause left = onlyPause(flow.replyToFinance(pauseAsking(run, "finance"), "funded"));

    assertThat(left.id()).isEqualTo(legal);
    assertThat(flow.replyToLegal(legal, "lawful").result())
        .containsExactly("build", "sleep", "lawful", "funded");
    assertThat(nodes.calls()).doesNotHaveDuplicates();
  }

  @Test
  void aTypedReplyIsRefusedByAnotherNodesPause() {
    LaunchFlow flow = LaunchFlow.create(nodes, engine());
    Run<List<String>> run = flow.run("prepare");

    assertThatThrownBy(() -> flow.replyToLegal(pauseAsking(run, "finance"), "lawful"))
        .isInstanceOf(InvalidReplyException.class);
    assertThat(flow.find(run.id()).orElseThrow().pauses()).hasSize(2);
  }

  @Test
  void aPauseBesideAWorkingBranchIsListedAndCanBeAnswered() {
    nodes.hold("sleep");
    LaunchFlow flow = LaunchFlow.create(nodes, engine());
    String id = flow.start("prepare").id();

    for (OpenPause pause : awaitPauses(flow, id, 2)) {
      assertThat(status(flow, id)).isEqualTo(RUNNING);
      flow.startReply(pause.id(), "yes");
    }
    nodes.release("sleep");

    assertThat(finished(flow, id).result()).containsExactly("build", "sleep", "yes", "yes");
  }

  @Test
  void aFailureStopsTheOtherBranchesAndResumingFinishesThemAll() {
    nodes.hold("build", "sleep");
    nodes.failNext("build", 1);
    LaunchFlow flow = LaunchFlow.create(nodes, engine());
    String id = flow.start("prepare").id();
    List<OpenPause> pauses = awaitPauses(flow, id, 2);
    nodes.awaitCalls("sleep");

    nodes.release("build");

    Run<List<String>> failed = finished(flow, id);
    assertFailed(failed, "build", Outage.class);
    assertThat(failed.pauses()).isEmpty();
    nodes.awaitInterrupt("sleep");
    pauses.forEach(pause -> assertClosed(flow, pause.id(), "yes"));

    nodes.release("sleep");
    Run<List<String>> resumed = flow.resume(id);
    flow.reply(pauseAsking(resumed, "legal"), "lawful");

    assertThat(flow.reply(pauseAsking(resumed, "finance"), "funded").result())
        .containsExactly("build", "sleep", "lawful", "funded");
    assertThat(nodes.calls())
        .containsExactlyInAnyOrder(
            "prepare", "build", "build", "sleep", "sleep", "legal", "finance");
  }

  @Test
  void cancellingStopsEveryBranch() {
    nodes.hold("build", "sleep");
    LaunchFlow flow = LaunchFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("prepare").id();
    List<OpenPause> pauses = awaitPauses(flow, id, 2);
    nodes.awaitCalls("build", "sleep");

    assertThat(flow.cancel(id).pauses()).isEmpty();

    nodes.awaitInterrupt("build");
    nodes.awaitInterrupt("sleep");
    pauses.forEach(pause -> assertClosed(flow, pause.id(), "yes"));
    assertThat(events.await(RunEvent.RunEnded.class, 1).run().status()).isEqualTo(CANCELLED);
    assertThat(events.of(RunEvent.NodeCancelled.class))
        .extracting(RunEvent.NodeCancelled::node)
        .containsExactlyInAnyOrder("build", "sleep", "legal", "finance");
  }
}
