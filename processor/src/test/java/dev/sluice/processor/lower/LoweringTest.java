package dev.sluice.processor.lower;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Sketch;
import dev.sluice.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoweringTest {
  private static final String NESTED_FORKS_IN_A_LOOP =
      "start: f / f: loop 3; next a b / a: next c d / b: next j / c: next k / d: next k"
          + " / k: join; next j; from c / j: join; route f; default end; from k; from b; history d";

  @Test
  void aJoinInALoopWaitsOnlyForItsOwnBranches() {
    Graph graph = Lowering.of(Sketch.analyse(NESTED_FORKS_IN_A_LOOP));

    assertThat(graph.node("k").waitsFor()).containsExactly("c", "d");
    assertThat(graph.node("j").waitsFor()).containsExactly("a", "b", "c", "d", "k");
  }

  @Test
  void aForkForgetsWhatIsReadAsLatestBetweenItAndItsJoin() {
    Graph graph = Lowering.of(Sketch.analyse(NESTED_FORKS_IN_A_LOOP));

    assertThat(graph.node("f").edges().get(0).forgets()).containsExactly("b", "c", "k");
    assertThat(graph.node("a").edges().get(0).forgets()).containsExactly("c");
  }

  @Test
  void aRoundThatSkipsTheForkForgetsItsBranchesToo() {
    Graph graph =
        Lowering.of(
            Sketch.analyse(
                "start: r / r: loop 3; route f; default j / f: next a b / a: next j / b: next j / j: join; optional a; route r; default end"));

    assertThat(graph.node("r").edges().get(1).forgets()).containsExactly("a");
  }

  @Test
  void aForkThatCancelsForgetsTheBranchesThatItCancelled() {
    Graph graph =
        Lowering.of(
            Sketch.analyse(
                "start: f / f: cancel; loop 3; next a b / a: error f; next j / b: next j / j: join; optional b"));

    assertThat(graph.node("f").edges().get(0).forgets()).containsExactly("b");
  }

  @Test
  void theGraphDoesNotDependOnTheOrderOfDeclarations() {
    WorkflowModel model = Sketch.of(NESTED_FORKS_IN_A_LOOP);
    List<NodeModel> reversed = new ArrayList<>(model.nodes());
    Collections.reverse(reversed);

    assertThat(Lowering.of(Analysis.of(model.withNodes(reversed))))
        .isEqualTo(Lowering.of(Analysis.of(model)));
  }

  @Test
  void everyImpliedWayOutBecomesAnEdge() {
    GraphNode node = Lowering.of(Sketch.analyse("start: a / a: loop 2; pause expires 5")).node("a");

    assertThat(node.edges())
        .map(edge -> edge.kind() + " " + edge.to() + " " + edge.yields())
        .containsExactly("NEXT [<end>] true", "EXPIRY [<fail>] false", "OTHERWISE [<fail>] true");
  }

  @Test
  void onlyEdgesThatCanExceedABoundFlowOnToOtherwise() {
    ValueFlow flow =
        ValueFlow.of(
            Sketch.of(
                "start: plan / plan: next make / make: loop 3 otherwise quit; next test / test: route make; default end / quit:"));

    assertThat(flow.into("make")).map(ValueFlow.Arrival::from).containsExactly("plan", "test");
    assertThat(flow.into("quit")).map(ValueFlow.Arrival::from).containsExactly("test");
  }
}
