package dev.sluice.conformance;

import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.Failure;
import dev.sluice.Node;
import dev.sluice.OnError;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

/** Code that goes on after it was given up, and callers that are interrupted. */
class InMemoryStragglerTest extends EngineCases {
  InMemoryStragglerTest() {
    runOn(Engine::inMemory);
  }

  @Workflow(start = "scan")
  static final class Spinners {
    volatile boolean spinning = true;

    @Node
    @Each(fallback = "skip", parallelism = 1_000)
    @Timeout("100ms")
    String scan(String item) {
      while (spinning) {
        Thread.onSpinWait();
      }
      return item;
    }

    String skip(String item, Failure timeout) {
      return "skipped";
    }
  }

  @Test
  void aRunMovesOnThoughItsNodesSpinOnEveryProcessor() {
    Spinners nodes = new Spinners();
    List<String> items = Collections.nCopies(Runtime.getRuntime().availableProcessors(), "item");
    SpinnersFlow flow = SpinnersFlow.create(nodes, realEngine(EngineOptions.defaults()));
    try {
      assertThat(flow.await(flow.start(items).id(), PATIENCE).result()).containsOnly("skipped");
    } finally {
      nodes.spinning = false;
    }
  }

  @Workflow(start = "work")
  static final class Unaware extends Probe {
    @Node(next = "pay")
    void work() {
      Thread.currentThread().interrupt();
    }

    @Node
    boolean pay() {
      called("pay");
      return Thread.currentThread().isInterrupted();
    }
  }

  @Test
  void anInterruptThatANodeDidNotNoticeEndsACallAndLeavesARunToTheEngine() {
    Unaware nodes = new Unaware();
    UnawareFlow flow = UnawareFlow.create(nodes, engine());

    assertThatThrownBy(flow::call).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    String id = flow.run().id();
    assertThat(Thread.interrupted()).isTrue();

    assertThat(finished(flow, id).result()).isFalse();
    assertThat(nodes.count("pay")).isOne();
  }

  @Workflow(start = "fetch")
  static final class Elsewhere {
    @Node
    @OnError(to = "recover")
    CompletionStage<String> fetch() {
      return CompletableFuture.failedFuture(new InterruptedException("a pool's thread"));
    }

    @Node
    String recover() {
      return "recovered";
    }
  }

  @Test
  void anInterruptOfAnotherThreadIsNotPassedToTheCaller() {
    assertThat(ElsewhereFlow.create(new Elsewhere()).call()).isEqualTo("recovered");
    assertThat(Thread.interrupted()).isFalse();
  }
}
