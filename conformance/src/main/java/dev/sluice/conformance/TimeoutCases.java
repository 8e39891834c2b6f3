package dev.sluice.conformance;

import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Failure;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OnError;
import dev.sluice.Retry;
import dev.sluice.RunEvent;
import dev.sluice.RunEvent.AttemptFailed;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Probe;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What follows a timeout: retries, the attempt that is left behind, and its hooks. */
abstract class TimeoutCases extends EngineCases {
  private static final Duration LIMIT = ofMillis(300);

  @Workflow(start = "fetch")
  static final class Impatient extends Probe {
    @Node
    @Timeout("0.3s")
    @Retry(on = IOException.class, attempts = 3, delay = "0.1s", jitter = 0)
    String fetch(String name, NodeContext ctx) {
      return called(name) + " " + ctx.attempt();
    }
  }

  @Test
  void aTimeoutIsRetriedWhateverOnListsAndTheBudgetHoldsTheWorstCase() {
    Impatient nodes = new Impatient();
    nodes.hold("fetch");
    ImpatientFlow flow = ImpatientFlow.create(nodes, engine());
    Instant began = time().now();
    String id = flow.start("fetch").id();

    timeOutThreeAttempts(attempt -> nodes.awaitCount("fetch", attempt));

    assertThat(assertFailed(finished(flow, id), "fetch", NodeTimeoutException.class).attempts())
        .isEqualTo(3);
    assertThat(flow.graph().budget().longest())
        .contains(ofMillis(1200))
        .contains(Duration.between(began, time().now()));
  }

  @Test
  void aNodeNeverRunsBesideItsOwnStuckAttemptAndWaitingForItCountsAgainstTheTimeout() {
    Impatient nodes = new Impatient();
    nodes.holdThroughInterrupts("fetch");
    ImpatientFlow flow = ImpatientFlow.create(nodes, engine());
    String id = flow.start("fetch").id();
    nodes.awaitCalls("fetch");

    timeOutThreeAttempts(attempt -> settle());

    assertThat(assertFailed(finished(flow, id), "fetch", NodeTimeoutException.class).attempts())
        .isEqualTo(3);
    nodes.release("fetch");
    settle();
    assertThat(nodes.count("fetch")).isEqualTo(1);
  }

  @Test
  void theNextAttemptStartsOnceTheStuckOneReturnsWhoseResultIsDropped() {
    Impatient nodes = new Impatient();
    nodes.holdThroughInterrupts("fetch");
    ImpatientFlow flow = ImpatientFlow.create(nodes, engine());
    String id = flow.start("fetch").id();
    nodes.awaitCalls("fetch");
    time().advanceToTimer(LIMIT);
    time().advanceToTimer(ofMillis(100));
    settle();

    nodes.release("fetch");

    assertThat(finished(flow, id).result()).isEqualTo("fetch 2");
    assertThat(nodes.peak()).isEqualTo(1);
  }

  @Test
  void anAttemptThatFinishesInTimeIsNotTimedOutLater() {
    ImpatientFlow flow = ImpatientFlow.create(new Impatient(), engine());
    Events events = listen();
    String id = flow.run("fetch").id();

    time().advance(ofHours(1));
    settle();

    assertThat(finished(flow, id).result()).isEqualTo("fetch 1");
    assertThat(events.of(AttemptFailed.class)).isEmpty();
  }

  @Workflow(start = "fetch")
  static final class Overlapping extends Probe {
    @Node
    @Timeout("0.3s")
    @Retry(attempts = 3, delay = "0.1s", jitter = 0, overlap = true)
    String fetch(String name) {
      return called(name);
    }
  }

  @Test
  void overlapLetsAttemptsRunBesideStuckOnes() {
    Overlapping nodes = new Overlapping();
    nodes.holdThroughInterrupts("fetch");
    OverlappingFlow flow = OverlappingFlow.create(nodes, engine());
    String id = flow.start("fetch").id();

    timeOutThreeAttempts(attempt -> nodes.awaitCount("fetch", attempt));

    assertFailed(finished(flow, id), "fetch", NodeTimeoutException.class);
    assertThat(nodes.peak()).isEqualTo(3);
    nodes.release("fetch");
  }

  @Workflow(start = "fetch")
  static final class SlowStage extends Probe {
    final CompletableFuture<String> first = new CompletableFuture<>();

    @Node
    @Timeout("0.3s")
    @Retry(delay = "0.1s", jitter = 0)
    CompletionStage<String> fetch(boolean cancellable, NodeContext ctx) {
      if (cancellable) {
        ctx.onCancel(() -> first.cancel(true));
      }
      called("fetch");
      return ctx.attempt() == 1 ? first : CompletableFuture.completedFuture("second");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStageCountsAsRunningUntilItCompletesOrItsHookCancelsIt(boolean cancellable) {
    SlowStage nodes = new SlowStage();
    SlowStageFlow flow = SlowStageFlow.create(nodes, engine());
    String id = flow.start(cancellable).id();
    nodes.awaitCalls("fetch");
    time().advanceToTimer(LIMIT);
    time().advanceToTimer(ofMillis(100));

    if (!cancellable) {
      settle();
      assertThat(nodes.count("fetch")).isEqualTo(1);
      assertThat(nodes.first.complete("first")).as("the stage was left alone").isTrue();
    }

    assertThat(finished(flow, id).result()).isEqualTo("second");
  }

  @Workflow(start = "stream")
  static final class Streaming extends Probe {
    @Node
    @Timeout("0.3s")
    @Retry(on = Exception.class, timeouts = false)
    @OnError(on = NodeTimeoutException.class, to = "cached")
    String stream(String name, NodeContext ctx) {
      ctx.onCancel(() -> called("hook"));
      ctx.emit("early");
      called(name);
      ctx.emit("late");
      ctx.onCancel(() -> called("late hook"));
      try {
        return ctx.step("save", String.class, () -> called("late step"));
      } catch (CancellationException e) {
        return called("step refused");
      }
    }

    @Node
    String cached(Failure failure) {
      return "cached after attempt " + failure.attempts();
    }
  }

  @Test
  void aTimedOutAttemptIsInterruptedAndToldAndNoLongerHeard() {
    Streaming nodes = new Streaming();
    nodes.holdThroughInterrupts("stream");
    StreamingFlow flow = StreamingFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("stream").id();
    nodes.awaitCalls("stream");

    time().advanceToTimer(LIMIT);

    assertThat(finished(flow, id).result()).isEqualTo("cached after attempt 1");
    nodes.awaitInterrupt("stream");
    nodes.awaitCalls("hook");
    nodes.release("stream");
    nodes.awaitCalls("late hook", "step refused");
    assertThat(nodes.count("late step")).isZero();
    assertThat(events.of(RunEvent.Emitted.class))
        .extracting(RunEvent.Emitted::value)
        .containsExactly("early");
  }

  @Test
  void theHooksOfAnAttemptThatFinishesNeverRun() {
    Streaming nodes = new Streaming();

    StreamingFlow.create(nodes, engine()).run("stream");
    time().advance(ofHours(1));
    settle();

    assertThat(nodes.calls()).containsExactly("stream", "late step");
  }

  /** Moves time through attempts at 0, 0.4 and 0.9 s, to the deadline of the last at 1.2 s. */
  private void timeOutThreeAttempts(IntConsumer duringAttempt) {
    for (int attempt = 1; attempt <= 3; attempt++) {
      duringAttempt.accept(attempt);
      time().advanceToTimer(LIMIT);
      if (attempt < 3) {
        time().advanceToTimer(ofMillis(100L * attempt));
      }
    }
  }
}
