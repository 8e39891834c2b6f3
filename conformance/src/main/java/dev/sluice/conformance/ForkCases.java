package dev.sluice.conformance;

import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.EngineOptions;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Route;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forks and joins. */
abstract class ForkCases extends EngineCases {
  @Workflow(start = {"long1", "quick"})
  static final class Uneven extends Probe {
    @Node(next = "long2")
    String long1(String input) {
      return called("long1") + input;
    }

    @Node(next = "long3")
    String long2() {
      return called("long2");
    }

    @Node(next = "merge")
    String long3() {
      return called("long3");
    }

    @Node(next = "merge")
    String quick(String input) {
      return called("quick") + input;
    }

    @Node
    @Join
    String merge(
        @History({"quick", "long1", "long2", "long3"}) List<String> all,
        @From({"quick", "long3"}) String last) {
      called("merge");
      return all + " " + last;
    }
  }

  @Test
  void blockingBranchesOverlapWithNoSetUp() {
    Uneven nodes = new Uneven();
    nodes.hold("long1", "quick");
    UnevenFlow flow = UnevenFlow.create(nodes, realEngine(EngineOptions.defaults()));
    CompletableFuture<String> result = CompletableFuture.supplyAsync(() -> flow.call("!"));

    nodes.awaitCalls("long1", "quick");
    nodes.release("long1", "quick");

    assertThat(result.join()).startsWith("[long1!");
    assertThat(nodes.peak()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"long1, quick", "quick, long3"})
  void aJoinRunsOnceAfterBothAndReadsThemInTheForksOrder(String slow, String fast) {
    Uneven nodes = new Uneven();
    nodes.hold(slow);
    UnevenFlow flow = UnevenFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("!").id();
    events.awaitSuccess(fast);
    settle();
    assertThat(nodes.count("merge")).isZero();

    nodes.release(slow);

    assertThat(finished(flow, id).result()).isEqualTo("[long1!, long2, long3, quick!] quick!");
    assertThat(nodes.count("merge")).isEqualTo(1);
  }

  @Workflow(start = "fork")
  static final class Skipping {
    @Node(next = {"always", "decide"})
    @Loop(max = 3, otherwise = "report")
    int fork(NodeContext ctx) {
      return ctx.visit();
    }

    @Node(next = "merge")
    String always(int round) {
      return "a" + round;
    }

    @Node
    @Route(when = "true", to = "merge")
    @Route(when = Route.DEFAULT, to = "sometimes")
    boolean decide(int round, @Input int skippedRound) {
      return round == skippedRound;
    }

    @Node(next = "merge")
    String sometimes(@From("fork") int round) {
      return "s" + round;
    }

    @Node(next = "fork")
    @Join
    String merge(@From("always") String always, @From("sometimes") Optional<String> sometimes) {
      return always + sometimes.orElse("-");
    }

    @Node
    String report(@History("merge") List<String> rounds, @History("sometimes") List<String> kept) {
      return String.join(" ", rounds) + " / " + String.join(" ", kept);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, a1- a2s2 a3s3 / s2 s3", "2, a1s1 a2- a3s3 / s1 s3"})
  void aSkippedBranchIsNotWaitedForAndItsEarlierValueIsNotSeen(int skippedRound, String result) {
    assertThat(SkippingFlow.create(new Skipping(), engine()).run(skippedRound).result())
        .isEqualTo(result);
  }

  @Workflow(flow = "Nested.flow")
  static final class NestedForks extends Probe {
    String f(@Input String input) {
      return called(input);
    }

    String a() {
      return called("a");
    }

    String b() {
      return called("b");
    }

    String c() {
      return called("c");
    }

    String d() {
      return called("d");
    }

    String k() {
      return called("k");
    }

    String j() {
      return called("j");
    }

    String done(@History({"f", "a", "b", "c", "d", "k", "j"}) List<String> all) {
      return String.join("", all);
    }
  }

  @ParameterizedTest
  @CsvSource({"a, b", "b, k", "c, d"})
  void nestedJoinsInALoopEachRunOnceARound(String slow, String fast) {
    NestedForks nodes = new NestedForks();
    nodes.hold(slow);
    NestedForksFlow flow = NestedForksFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("f").id();
    events.awaitSuccess(fast);

    nodes.release(slow);

    assertThat(finished(flow, id).result()).isEqualTo("facdkbj".repeat(3));
    assertThat(nodes.calls()).hasSize(21);
  }

  @Workflow(start = {"a", "b"})
  static final class Bridged extends Probe {
    @Node(next = {"c", "d"})
    String a(String name) {
      return called(name);
    }

    @Node(next = "d")
    String b() {
      return called("b");
    }

    @Node(next = "e")
    String c(String a) {
      return a + called("c");
    }

    @Node(next = "e")
    @Join
    String d(@From("a") String a, @From("b") String b) {
      return a + b + called("d");
    }

    @Node
    @Join
    String e(@From("c") String c, @From("d") String d) {
      return c + " " + d;
    }
  }

  @Test
  void aGraphNeedNotBeSeriesParallel() {
    Bridged nodes = new Bridged();
    nodes.hold("b");
    BridgedFlow flow = BridgedFlow.create(nodes, engine());
    String id = flow.start("a").id();
    nodes.awaitCalls("c");

    nodes.release("b");

    assertThat(finished(flow, id).result()).isEqualTo("ac abd");
    assertThat(nodes.calls()).containsExactlyInAnyOrder("a", "b", "c", "d");
  }

  @Workflow(start = {"answer", "audit"})
  static final class SideBranch extends Probe {
    @Node
    String answer(String name) {
      return called(name);
    }

    @Node
    void audit() {
      called("audit");
    }
  }

  @Test
  void aRunEndsWhenAllItsBranchesHave() {
    SideBranch nodes = new SideBranch();
    nodes.hold("audit");
    SideBranchFlow flow = SideBranchFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("answer").id();
    events.awaitSuccess("answer");
    assertThat(flow.await(id, ofMillis(50)).status()).isEqualTo(RUNNING);

    nodes.release("audit");

    assertThat(finished(flow, id).result()).isEqualTo("answer");
  }
}
