package dev.sluice.processor.lower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.sluice.graph.Budget;
import dev.sluice.graph.Graph;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.check.GraphChecks;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Sketch;
import dev.sluice.processor.model.SubflowSpec;
import dev.sluice.processor.model.WorkflowModel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void waitsAreTakenAtTheTopOfTheirJitter() {
    Budget budget = budget("start: a / a: retry 5 on E delay 1000 jitter 1.0");

    assertThat(budget.calls()).containsExactly(entry("a", 5L));
    assertThat(budget.waiting()).hasSeconds(30);
    assertThat(budget.longest()).isEmpty();
  }

  @Test
  void theLongestRunIsAttemptsTimesTimeoutPlusWaits() {
    assertThat(budget("start: a / a: timeout 300; retry 3 delay 100").longest())
        .contains(Duration.ofMillis(1200));
  }

  @Test
  void aWaitReadFromTheExceptionCountsAsTheLongestAllowed() {
    assertThat(budget("start: a / a: retry 3 on E delayFrom m maxDelay 7000").waiting())
        .hasSeconds(14);
  }

  @Test
  void alternativesAndParallelBranchesCostTheirWorst() {
    String rest = " / a: timeout 10; next j / b: timeout 30; next j / j: timeout 100; join";

    assertThat(budget("start: r / r: timeout 1; route a; default b" + rest).longest())
        .contains(Duration.ofMillis(131));
    assertThat(budget("start: a b" + rest).longest()).contains(Duration.ofMillis(130));
  }

  @Test
  void aPauseBoundsTheRunOnlyIfItExpires() {
    assertThat(budget("start: a / a: timeout 1; pause expires 50").longest())
        .contains(Duration.ofMillis(51));
    assertThat(budget("start: a / a: timeout 1; pause").longest()).isEmpty();
  }

  @Test
  void aLoopBoundsTheNodesOfItsCycleAndNoOthers() {
    assertThat(
            budget(
                    "start: make / make: loop 3 otherwise done; next test / test: route make; default done / done:")
                .calls())
        .containsOnly(entry("make", 3L), entry("test", 3L), entry("done", 1L));
  }

  @Test
  void anInnerLoopMultipliesOnlyIfItIsCountedPerRound() {
    String chat =
        "start: chat / chat: loop 10; next model / model: route tools; default say / say: route chat; default end / tools: next model; loop 5 per ";

    assertThat(budget(chat + "chat").calls())
        .containsOnly(
            entry("chat", 10L), entry("model", 60L), entry("tools", 50L), entry("say", 10L));
    assertThat(budget(chat + "run").calls())
        .containsOnly(
            entry("chat", 10L), entry("model", 15L), entry("tools", 5L), entry("say", 10L));
  }

  @Test
  void aSideBranchRunsAgainWhenACancellingNodeRestartsItsFork() {
    assertThat(
            budget("start: f / f: loop 3; next log a / log: void / a: error c / c: cancel; next f")
                .calls()
                .get("log"))
        .isBetween(3L, 4L);
  }

  @Test
  void theRetriesOfASubflowAndOfItsNodesMultiply() {
    Graph child = Lowering.of(Sketch.analyse("start: a / a: timeout 10; retry 3 delay 1 factor 1"));
    WorkflowModel parent = Sketch.of("start: s / s: retry 2 on E delay 100");
    NodeModel node = parent.nodes().get(0);
    NodeModel subflow =
        node.toBuilder().subflow(new SubflowSpec(node.place(), Optional.of(child))).build();

    Budget budget = Lowering.of(Analysis.of(parent.withNodes(List.of(subflow)))).budget();

    assertThat(budget.calls()).containsExactly(entry("s", 2L), entry("s/a", 6L));
    assertThat(budget.waiting()).hasMillis(104);
    assertThat(budget.longest()).contains(Duration.ofMillis(164));
  }

  @Test
  void figuresTooLargeStopAtTheLargestLong() {
    Budget budget =
        budget(
            "start: a / a: timeout 1; next b; loop 2000000000 / b: timeout 1; route a; default b; loop 2000000000 per a; retry 2000000000");

    assertThat(budget.calls()).containsEntry("b", Long.MAX_VALUE);
    assertThat(budget.waiting()).hasNanos(Long.MAX_VALUE);
    assertThat(budget.longest()).isEmpty();
  }

  private static Budget budget(String sketch) {
    Analysis analysis = Sketch.analyse(sketch);
    assertThat(GraphChecks.run(analysis)).isEmpty();
    return Lowering.of(analysis).budget();
  }
}
