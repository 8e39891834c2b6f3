package dev.sluice.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.spi.GraphBuilder;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

final class MermaidTest {
  @Test
  void showsEveryKindOfEdgeAndSetting() {
    GraphBuilder graph = new GraphBuilder("Refund").start("assess");
    graph.node("assess").loop(3, "ask").route("LOW", "NONE").to("pay").byDefault("ask");
    graph.otherwise(Edge.FAIL);
    graph.node("ask").pause("{}").expires(Duration.ofHours(48)).next("assess").onExpiry(Edge.END);
    graph.node("pay").timeout(Duration.ofSeconds(3)).delay(Duration.ofMinutes(5));
    graph.retry(
        new RetryPolicy(List.of(), 5, Duration.ZERO, 2, Duration.ZERO, 0, false, true, false));
    graph.next(Edge.END).onError("java.io.IOException").to("ask");

    assertThat(graph.build().mermaid())
        .isEqualTo(
            """
            flowchart TD
              n__start(["start"])
              n_assess{{"assess<br>loop max 3 per ask"}}
              n_ask[/"ask<br>pause up to 48h"/]
              n_pay["pay<br>delay 5m<br>up to 5 attempts<br>timeout 3s"]
              n__end(["end"])
              n__fail(["fail"])
              n__start --> n_assess
              n_assess -->|"LOW, NONE"| n_pay
              n_assess -->|"<i>default</i>"| n_ask
              n_assess -.->|"otherwise"| n__fail
              n_ask --> n_assess
              n_ask -.->|"expired"| n__end
              n_pay --> n__end
              n_pay -.->|"on IOException"| n_ask
            """);
  }

  @Test
  void drawsAChildInsideItsNodeWithIdsOfItsOwn() {
    Graph child = new GraphBuilder("Child").start("merge").node("merge").next(Edge.END).build();
    GraphBuilder graph = new GraphBuilder("Report").start("write", "look_up");
    graph.node("write").child(child).each(4, false).next("merge");
    graph.node("look_up").is(GraphNode.Trait.AT_MOST_ONCE).next("merge");
    graph.node("merge").is(GraphNode.Trait.JOIN).next("end");
    graph.node("end").is(GraphNode.Trait.CANCELS_OTHERS).next(Edge.END);

    assertThat(graph.build().mermaid())
        .isEqualTo(
            """
            flowchart TD
              n__start(["start"])
              subgraph n_write ["write, each item, 4 at once"]
                n_write__start(["start"])
                n_write_merge["merge"]
                n_write__end(["end"])
                n_write__start --> n_write_merge
                n_write_merge --> n_write__end
              end
              n_1["look_up<br>at most once"]
              n_merge["merge<br>join"]
              n_end["end<br>cancels others"]
              n__end(["end"])
              n__start --> n_write
              n__start --> n_1
              n_write --> n_merge
              n_1 --> n_merge
              n_merge --> n_end
              n_end --> n__end
            """);
  }

  static Stream<Arguments> labels() {
    return Stream.of(
        arguments("needs re-work", "needs re-work"),
        arguments("承認", "承認"),
        arguments("", "#34;#34;"),
        arguments("\"|", "#34;#124;"),
        arguments("<script>", "#60;script#62;"),
        arguments("a\nb", "a#10;b"),
        arguments("#35;", "#35;35#59;"),
        arguments("_a_ `b`", "#95;a#95;#32;#96;b#96;"),
        arguments("direction LR", "direction#32;LR"),
        arguments("*/{@\\", "#42;#47;#123;#64;#92;"),
        arguments("👍", "#128077;"));
  }

  @ParameterizedTest
  @MethodSource("labels")
  void aLabelStaysText(String label, String written) {
    GraphBuilder graph = new GraphBuilder("Router").start("a");
    graph.node("a").route(label).to(Edge.END).byDefault(Edge.FAIL);

    assertThat(graph.build().mermaid().lines()).contains("  n_a -->|\"" + written + "\"| n__end");
  }
}
