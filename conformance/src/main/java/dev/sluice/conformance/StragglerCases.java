package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.CancelOthers;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

/** Code that goes on after it was given up, and that the next call does not wait for. */
abstract class StragglerCases extends EngineCases {
  @Workflow(start = "listen")
  static final class Callback extends Probe {
    @Node
    CompletionStage<String> listen() {
      called("listen");
      return count("listen") == 1
          ? new CompletableFuture<>()
          : CompletableFuture.completedFuture("heard");
    }
  }

  @Workflow(start = "child")
  static final class Restless {
    final Callback callback = new Callback();

    @Node
    @Subflow
    @Timeout("1s")
    @Retry(delay = "0s", overlap = true)
    Callback child() {
      return callback;
    }
  }

  @Test
  void aSubflowThatMayOverlapDoesNotWaitForItsStuckNode() {
    Restless nodes = new Restless();
    RestlessFlow flow = RestlessFlow.create(nodes, engine());
    String id = flow.start().id();
    nodes.callback.awaitCalls("listen");

    time().advanceToTimer(Duration.ofSeconds(1));

    assertThat(finished(flow, id).result()).isEqualTo("heard");
  }

  @Workflow(start = {"check", "child"})
  static final class Watching extends Probe {
    final Callback callback = new Callback();

    @Node
    void check() {
      callback.awaitCalls("listen");
      called("check");
    }

    @Node
    @Subflow
    Callback child() {
      return callback;
    }
  }

  @Test
  void aResumeDoesNotWaitForACancelledStageThatHasNoTimeout() {
    Watching nodes = new Watching();
    nodes.failNext("check", 1);
    WatchingFlow flow = WatchingFlow.create(nodes, engine());

    assertThat(flow.resume(flow.run().id()).result()).isEqualTo("heard");
  }

  @Workflow(start = "round")
  static final class Rematch extends Probe {
    final CompletableFuture<Boolean> over = new CompletableFuture<>();

    @Node(next = {"hare", "tortoise"})
    @Loop(max = 2)
    void round() {}

    @Node(next = "finish")
    String hare(NodeContext context) {
      awaitCalls("tortoise");
      return context.visit() == 1 ? "hare" : stuck();
    }

    @Node(next = "finish")
    String tortoise(NodeContext context) {
      called("tortoise");
      return context.visit() == 1 ? stuck() : "tortoise";
    }

    private String stuck() {
      over.join();
      return "too late";
    }

    @Node
    @CancelOthers
    @Route(when = "hare", to = "round")
    @Route(when = Route.DEFAULT, to = "cheer")
    String finish(String winner) {
      return winner;
    }

    @Node
    String cheer(String winner) {
      return winner;
    }
  }

  @Test
  void theNextRoundDoesNotWaitForABranchThatLostTheLast() {
    Rematch nodes = new Rematch();
    RematchFlow flow = RematchFlow.create(nodes, engine());
    try {
      assertThat(finished(flow, flow.start().id()).result()).isEqualTo("tortoise");
    } finally {
      nodes.over.complete(true);
    }
  }
}
