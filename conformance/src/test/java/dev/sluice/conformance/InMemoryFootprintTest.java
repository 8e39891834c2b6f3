package dev.sluice.conformance;

import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.From;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.Retry;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long runs hold no more memory, and waiting runs no threads. */
class InMemoryFootprintTest extends EngineCases {
  private static final int RUNS = 10_000;

  InMemoryFootprintTest() {
    runOn(Engine::inMemory);
  }

  @Workflow(start = "round")
  static final class Marathon {
    final List<Long> heapSizes = new ArrayList<>();

    @Node(next = "round")
    @Loop(max = 1_000_000, otherwise = "finish")
    String round(String previous, @From("round") Optional<String> latest, NodeContext ctx) {
      if (ctx.visit() == 1_000 || ctx.visit() == 1_000_000) {
        ManagementFactory.getMemoryMXBean().gc();
        heapSizes.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
      }
      return latest.orElse(previous).charAt(0) + " " + ctx.visit();
    }

    @Node
    String finish(String last) {
      return last;
    }
  }

  @Test
  void aMillionRoundsTakeNoMoreMemoryThanAThousand() {
    Marathon nodes = new Marathon();

    assertThat(MarathonFlow.create(nodes, engine()).run("r").result()).isEqualTo("r 1000000");

    // Keeping only the outputs would take about 50 MB.
    assertThat(nodes.heapSizes.get(1) - nodes.heapSizes.get(0)).isLessThan(8_000_000);
  }

  @Workflow(start = "fetch")
  static final class Waiting {
    @Node
    @Retry(on = Outage.class, delay = "1h", maxDelay = "1h", jitter = 0)
    @Pause(response = String.class, expires = "1h")
    String fetch(boolean available) {
      if (!available) {
        throw new Outage("fetch", 1);
      }
      return "more?";
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tenThousandRunsInABackoffOrAPauseHoldNoThread(boolean paused) {
    ThreadPoolExecutor pool = (ThreadPoolExecutor) Executors.newFixedThreadPool(2);
    Engine engine = realEngine(EngineOptions.defaults().withExecutor(pool));
    AtomicInteger waiting = new AtomicInteger();
    engine.addListener(
        event -> {
          if (event instanceof RunEvent.Paused || event instanceof RunEvent.AttemptFailed) {
            waiting.incrementAndGet();
          }
        });
    WaitingFlow flow = WaitingFlow.create(new Waiting(), engine);
    int threadsBefore = ManagementFactory.getThreadMXBean().getThreadCount();

    try {
      for (int n = 0; n < RUNS; n++) {
        flow.start(paused);
      }

      until(() -> assertThat(waiting).hasValue(RUNS));
      until(() -> assertThat(pool.getActiveCount()).isZero());
      assertThat(ManagementFactory.getThreadMXBean().getThreadCount())
          .isLessThan(threadsBefore + 20);
      Query query = Query.all().withStatus(paused ? PAUSED : RUNNING).withLimit(RUNS);
      assertThat(engine.runs(query).items()).hasSize(RUNS);
    } finally {
      pool.shutdown();
    }
  }
}
