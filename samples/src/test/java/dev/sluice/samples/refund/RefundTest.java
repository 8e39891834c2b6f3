package dev.sluice.samples.refund;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.graph.Graph;
import org.junit.jupiter.api.Test;

class RefundTest {
  @Test
  void annotationsAndTheFileGiveTheSameGraph() {
    Graph annotated = RefundFlow.GRAPH;

    assertThat(RefundFromFileFlow.GRAPH)
        .isEqualTo(
            new Graph(
                RefundFromFile.class.getName(),
                annotated.start(),
                annotated.nodes(),
                annotated.inputSchema(),
                annotated.budget()));
  }
}
