package dev.sluice.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Long runs. They are made short, and continue as new early, unless {@code -Dtemporal.full=true}
 * asks for 20,000 rounds and 5,000 items under the default options.
 */
class ContinueAsNewTest extends OnTemporal {
  private static final boolean FULL = Boolean.getBoolean("temporal.full");
  private static final TemporalOptions EAGER = OPTIONS.withEventsPerExecution(30);
  private static final TemporalOptions SIZED = FULL ? TemporalOptions.defaults() : EAGER;

  @Workflow(start = {"count", "approve"})
  static final class Counting {
    final Set<String> keys = ConcurrentHashMap.newKeySet();

    @Node
    @Loop(max = 20_000)
    @Route(when = "true", to = "report")
    @Route(when = Route.DEFAULT, to = "count")
    boolean count(@Input int rounds, NodeContext ctx) {
      keys.add(ctx.idempotencyKey());
      return ctx.visit() == rounds;
    }

    @Node(next = "report")
    @Pause(response = String.class, expires = "7d")
    String approve() {
      return "may I?";
    }

    @Node
    @Join
    String report(@From("approve") String reply, @Input int rounds) {
      return reply + " " + rounds;
    }
  }

  @Test
  void aLongLoopFinishesAndAPauseBesideItKeepsItsIdAndItsExpiry() {
    int rounds = FULL ? 20_000 : 40;
    Counting nodes = new Counting();
    Engine engine = worker(SIZED);
    Events events = new Events();
    CountingFlow flow = CountingFlow.create(nodes, engine);

    Run<String> run = flow.withListener(events).run("id", rounds);

    assertThat(hasContinuedAsNew(run)).isTrue();
    assertThat(nodes.keys).hasSize(rounds);
    assertThat(events.of(RunEvent.NodeStarted.class)).hasSize(rounds + 1);
    assertThat(events.of(RunEvent.Paused.class))
        .map(RunEvent.Paused::pause)
        .isEqualTo(run.pauses());
    assertThat(flow.start("id", rounds).startedAt()).isEqualTo(run.startedAt());
    assertThatThrownBy(() -> flow.start("id", 1)).isInstanceOf(IllegalArgumentException.class);
    assertThat(flow.replyToApprove(run.pauses().get(0).id(), "yes").result())
        .isEqualTo("yes " + rounds);
  }

  @Workflow(start = "shout")
  static final class Shouting extends Probe {
    @Node
    @Each
    String shout(String word) {
      return called(word) + "!";
    }
  }

  @Test
  void aLongListIsMappedAcrossExecutionsWithEachItemCalledOnce() {
    List<String> words = IntStream.range(0, FULL ? 5_000 : 100).mapToObj(n -> "word " + n).toList();
    Shouting nodes = new Shouting();

    Run<List<String>> run = ShoutingFlow.create(nodes, worker(SIZED)).run(words);

    assertThat(run.result()).isEqualTo(words.stream().map(word -> word + "!").toList());
    assertThat(nodes.calls()).hasSameSizeAs(words);
    assertThat(hasContinuedAsNew(run)).isTrue();
  }

  @Workflow(start = "fork")
  static final class Rounds extends Probe {
    @Node
    @Loop(max = 8, otherwise = "close")
    @Route(
        when = "0",
        to = {"odd", "slow"})
    @Route(when = Route.DEFAULT, to = "slow")
    int fork(NodeContext ctx) {
      return ctx.visit() % 2;
    }

    @Node(next = "join")
    String odd() {
      return "o";
    }

    @Node(next = "join")
    @Retry(on = Outage.class, attempts = 4, delay = "1ms")
    String slow(NodeContext ctx) {
      String once = ctx.step("once", String.class, () -> called("step"));
      if (ctx.attempt() < 3) {
        throw new Outage("slow", ctx.attempt());
      }
      return once + ctx.visit();
    }

    @Node(next = "fork")
    @Join
    String join(
        @From("odd") Optional<String> odd,
        @From("slow") String slow,
        @History("odd") List<String> all) {
      return odd.orElse("-") + slow + all.size();
    }

    @Node
    List<String> close(@History("join") List<String> joined) {
      return joined;
    }
  }

  @Test
  void countsWaitsStepsHistoriesAndForgottenOutputsGiveWhatTheyDoInMemory() {
    Rounds nodes = new Rounds();

    Run<List<String>> run = RoundsFlow.create(nodes, worker(EAGER)).run(null);

    assertThat(run.result()).hasSize(8).isEqualTo(RoundsFlow.create(new Rounds()).call(null));
    assertThat(nodes.count("step")).isEqualTo(8);
    assertThat(hasContinuedAsNew(run)).isTrue();
  }

  @Workflow(start = "tally")
  static final class Tallying {
    @Node
    @Each
    int tally(int item, NodeContext ctx) {
      return IntStream.range(0, 100).map(i -> ctx.step("one", Integer.class, () -> 1)).sum();
    }
  }

  @Test
  @EnabledIfSystemProperty(
      named = "temporal.full",
      matches = "true",
      disabledReason = "it takes 10,000 signals; this runs with -Dtemporal.full=true")
  void aRunTakesMoreStepsThanAnExecutionTakesSignals() {
    TallyingFlow flow = TallyingFlow.create(new Tallying(), worker(SIZED));

    assertThat(flow.call(IntStream.range(0, 130).boxed().toList())).hasSize(130).containsOnly(100);
  }
}
