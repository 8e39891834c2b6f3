package dev.sluice.conformance;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Retry;
import dev.sluice.RunEvent.AttemptFailed;
import dev.sluice.RunFailedException;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How often a node is retried, and how long the run waits in between. */
abstract class BackoffCases extends EngineCases {
  @Workflow(start = "fetch")
  static final class Doubling extends Probe {
    @Node
    @Retry(on = Outage.class, attempts = 5, delay = "1s", factor = 2, jitter = 0)
    String fetch(String name) {
      return called(name);
    }
  }

  @Test
  void waitsGrowByTheFactorAndTheLastExceptionReachesTheCaller() {
    Doubling nodes = new Doubling();
    nodes.failNext("fetch", 99);
    DoublingFlow flow = DoublingFlow.create(nodes, engine());
    Events events = listen();
    CompletableFuture<Throwable> thrown =
        CompletableFuture.supplyAsync(() -> catchThrowable(() -> flow.call("fetch")));

    assertThat(passWaits(events, 4))
        .containsExactly(ofSeconds(1), ofSeconds(2), ofSeconds(4), ofSeconds(8));

    assertThat(thrown.join())
        .isInstanceOfSatisfying(
            RunFailedException.class, e -> assertThat(e.failure().attempts()).isEqualTo(5))
        .cause()
        .isInstanceOf(Outage.class)
        .hasMessage("fetch #5");
    assertThat(events.await(AttemptFailed.class, 5).retryIn()).isEmpty();
    assertThat(nodes.count("fetch")).isEqualTo(5);
  }

  @Test
  void anAttemptDoesNotStartBeforeItsWaitIsOver() {
    Doubling nodes = new Doubling();
    nodes.failNext("fetch", 1);
    DoublingFlow flow = DoublingFlow.create(nodes, engine());
    String id = flow.start("fetch").id();
    nodes.awaitCalls("fetch");

    settle();
    assertThat(nodes.count("fetch")).isEqualTo(1);

    time().advanceToTimer(ofSeconds(1));
    assertThat(finished(flow, id).result()).isEqualTo("fetch");
  }

  @Workflow(start = "fetch")
  static final class Capped extends Probe {
    @Node
    @Retry(on = Outage.class, attempts = 1000, delay = "1s", maxDelay = "10s", jitter = 0)
    String fetch(String name) {
      return called(name);
    }
  }

  @Test
  void noWaitExceedsMaxDelayHoweverManyAttemptsFail() {
    // Doubling overflows a long within 64 failures, so no engine may scale below that.
    int failures = Math.max(70, harness().scaled(1000) - 1);
    Capped nodes = new Capped();
    nodes.failNext("fetch", failures);
    CappedFlow flow = CappedFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("fetch").id();

    List<Duration> waits = passWaits(events, failures);

    assertThat(waits).startsWith(ofSeconds(1), ofSeconds(2), ofSeconds(4), ofSeconds(8));
    assertThat(waits.subList(4, failures)).containsOnly(ofSeconds(10));
    assertThat(finished(flow, id).result()).isEqualTo("fetch");
  }

  @Workflow(start = "fetch")
  static final class Jittered extends Probe {
    @Node
    @Retry(on = Outage.class, attempts = 5, delay = "1s", jitter = 1.0)
    String fetch(String name) {
      return called(name);
    }
  }

  @Test
  void fullJitterMovesEachWaitWithinTwiceItsNominalLength() {
    Jittered nodes = new Jittered();
    nodes.failNext("fetch", 99);
    JitteredFlow flow = JitteredFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("fetch").id();

    List<Duration> waits = passWaits(events, 4);

    for (int n = 0; n < 4; n++) {
      assertThat(waits.get(n)).isBetween(Duration.ZERO, ofSeconds(2L << n));
    }
    assertThat(waits).isNotEqualTo(List.of(ofSeconds(1), ofSeconds(2), ofSeconds(4), ofSeconds(8)));
    assertThat(assertFailed(finished(flow, id), "fetch", Outage.class).attempts()).isEqualTo(5);
    assertThat(flow.graph().budget().waiting()).isEqualTo(ofSeconds(30));
  }

  static final class Throttled extends Exception {
    private static final long serialVersionUID = 1L;

    final int retryAfterSeconds;

    Throttled(int retryAfterSeconds) {
      this.retryAfterSeconds = retryAfterSeconds;
    }
  }

  @Workflow(start = "fetch")
  static final class Polite {
    @Node
    @Retry(on = Throttled.class, attempts = 4, delayFrom = "retryAfter")
    String fetch(List<Integer> retryAfters, NodeContext ctx) throws Throttled {
      if (ctx.attempt() <= retryAfters.size()) {
        throw new Throttled(retryAfters.get(ctx.attempt() - 1));
      }
      return "served";
    }

    Optional<Duration> retryAfter(Throttled e) {
      return Optional.of(ofSeconds(e.retryAfterSeconds)).filter(wait -> !wait.isZero());
    }
  }

  @Test
  void delayFromReplacesTheDefaultWaitWhereItGivesOneButNotMaxDelay() {
    PoliteFlow flow = PoliteFlow.create(new Polite(), engine());
    Events events = listen();
    String id = flow.start(List.of(7, 0, 3600)).id();

    List<Duration> waits = passWaits(events, 3);

    assertThat(waits.get(0)).isEqualTo(ofSeconds(7));
    assertThat(waits.get(1)).isBetween(ofMillis(800), ofMillis(1200));
    assertThat(waits.get(2)).isEqualTo(ofSeconds(60));
    assertThat(finished(flow, id).result()).isEqualTo("served");
  }

  @Workflow(start = "fetch")
  static final class Flaky {
    private final Random random = new Random(70);

    @Node
    @Retry(on = IOException.class, attempts = 5, delay = "0ms")
    int fetch(int request) throws IOException {
      if (fails()) {
        throw new IOException("unavailable");
      }
      return request;
    }

    boolean fails() {
      return random.nextDouble() < 0.7;
    }
  }

  @Test
  void aRunFailsOnlyWhenEveryOneOfItsAttemptsDoes() {
    int runs = harness().scaled(2000);
    FlakyFlow flow = FlakyFlow.create(new Flaky(), engine());
    Flaky sameLuck = new Flaky();
    int failed = 0;

    for (int request = 0; request < runs; request++) {
      boolean doomed = IntStream.range(0, 5).allMatch(attempt -> sameLuck.fails());
      assertThat(flow.run(request).status()).isEqualTo(doomed ? FAILED : COMPLETED);
      failed += doomed ? 1 : 0;
    }

    double threeDeviations = 3 * Math.sqrt(0.168 * 0.832 / runs);
    assertThat((double) failed / runs).isCloseTo(0.168, within(threeDeviations));
  }

  /** Lets the waits after the first failures go by, and returns how long each was. */
  private List<Duration> passWaits(Events events, int failures) {
    List<Duration> waits = new ArrayList<>();
    for (int n = 1; n <= failures; n++) {
      Duration wait = events.await(AttemptFailed.class, n).retryIn().orElseThrow();
      if (!wait.isZero()) {
        time().advanceToTimer(wait);
      }
      waits.add(wait);
    }
    return waits;
  }
}
