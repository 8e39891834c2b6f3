package dev.sluice.temporal;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.conformance.harness.Waits;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Listeners that answer their own run, or take their time. */
class ListenersTest extends OnTemporal {
  @Workflow(start = "ask")
  static final class Errand extends Probe {
    @Node(next = "go")
    @Pause(response = Boolean.class)
    String ask() {
      return "now?";
    }

    @Node
    String go() {
      return called("go");
    }
  }

  private final Errand nodes = new Errand();
  private final Engine engine = worker();
  private final ErrandFlow flow = ErrandFlow.create(nodes, engine);

  /** Has a listener answer the pause, and returns what its call gives. */
  private CompletableFuture<Run<String>> answerFromAListener() {
    CompletableFuture<Run<String>> answered = new CompletableFuture<>();
    engine.addListener(
        event -> {
          if (event instanceof RunEvent.Paused paused) {
            answered.complete(flow.replyToAsk(paused.pause().id(), true));
          }
        });
    return answered;
  }

  @Test
  void aListenersReplyDoesNotWaitForItsRun() {
    nodes.hold("go");
    CompletableFuture<Run<String>> answered = answerFromAListener();

    flow.start();

    assertThat(answered).succeedsWithin(Waits.PATIENCE).returns(Run.Status.RUNNING, Run::status);
  }

  @Test
  void aListenersReplyLeavesTheCallersListenerInPlace() {
    var unused = answerFromAListener();
    List<RunEvent> heard = new CopyOnWriteArrayList<>();

    flow.withListener(heard::add).start();

    until(() -> assertThat(heard).last().isInstanceOf(RunEvent.RunEnded.class));
  }

  @Test
  void awaitGivesUpOnASlowListener() {
    CompletableFuture<Boolean> released = new CompletableFuture<>();
    String id = flow.withListener(event -> released.join()).start().id();
    until(() -> assertThat(flow.find(id).orElseThrow().pauses()).hasSize(1));
    try {
      assertThat(CompletableFuture.supplyAsync(() -> flow.await(id, Duration.ofMillis(1))))
          .succeedsWithin(Waits.PATIENCE)
          .returns(Run.Status.PAUSED, Run::status);
    } finally {
      released.complete(true);
    }
  }
}
