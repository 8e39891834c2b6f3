package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.Workflow;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Listeners that call back into their own run. */
class InMemoryReentryTest extends EngineCases {
  InMemoryReentryTest() {
    runOn(Engine::inMemory);
  }

  @Workflow(start = "ask")
  static final class Interview {
    @Node(next = "ask")
    @Loop(max = 50, otherwise = "thank")
    @Pause(response = Boolean.class)
    String ask() {
      return "more?";
    }

    @Node
    String thank() {
      return "thanks";
    }
  }

  @Test
  void aListenerThatRepliesIsStillCalledOneEventAtATime() {
    InterviewFlow flow = InterviewFlow.create(new Interview(), engine());
    AtomicInteger inside = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    engine()
        .addListener(
            event -> {
              most.accumulateAndGet(inside.incrementAndGet(), Math::max);
              if (event instanceof RunEvent.Paused paused) {
                flow.replyToAsk(paused.pause().id(), true);
              }
              inside.decrementAndGet();
            });
    List<RunEvent> heardByCaller = new CopyOnWriteArrayList<>();

    assertThat(flow.withListener(heardByCaller::add).run().result()).isEqualTo("thanks");

    assertThat(most).hasValue(1);
    assertThat(heardByCaller).last().isInstanceOf(RunEvent.RunEnded.class);
  }

  @Test
  void aCancelFromOnIdleIsReported() {
    InterviewFlow flow = InterviewFlow.create(new Interview(), engine());
    List<RunEvent> heard = new CopyOnWriteArrayList<>();
    engine()
        .addListener(
            new RunListener() {
              @Override
              public void onEvent(RunEvent event) {
                heard.add(event);
              }

              @Override
              public void onIdle(String workflow, String runId) {
                flow.cancel(runId);
              }
            });

    assertThat(status(flow, flow.run().id())).isEqualTo(Run.Status.CANCELLED);
    assertThat(heard).last().isInstanceOf(RunEvent.RunEnded.class);
  }

  @Test
  void awaitGivesUpWhileAListenerHoldsTheRun() {
    CompletableFuture<Boolean> held = new CompletableFuture<>();
    CompletableFuture<Boolean> released = new CompletableFuture<>();
    InterviewFlow flow =
        InterviewFlow.create(new Interview(), engine())
            .withListener(
                event -> {
                  if (event instanceof RunEvent.Paused) {
                    held.complete(true);
                    released.join();
                  }
                });
    String id = flow.start().id();
    held.join();

    assertThat(flow.await(id, Duration.ofMillis(1)).pauses()).hasSize(1);
    released.complete(true);
  }
}
