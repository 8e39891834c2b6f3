package dev.sluice.console;

import static java.util.Optional.empty;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.console.Drawing.Area;
import dev.sluice.console.Drawing.Box;
import dev.sluice.console.Drawing.Label;
import dev.sluice.graph.Budget;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.awt.geom.Rectangle2D;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static final Drawing RELEASE =
      Layout.of(ReleaseFlow.create(new Release(), Engine.inMemory()).graph());

  @Test
  void noNodeOrLabelCoversAnother() {
    List<Rectangle2D> areas =
        Stream.concat(
                RELEASE.boxes().stream().filter(box -> !box.kind().equals("child")).map(Box::area),
                labels().map(Label::area))
            .map(LayoutTest::rectangle)
            .toList();
    assertThat(areas).hasSizeGreaterThan(60);
    for (Rectangle2D area : areas) {
      assertThat(areas).filteredOn(area::intersects).hasSize(1);
    }
  }

  @Test
  void aChildHoldsItsNodesAndItsArrows() {
    Rectangle2D web = rectangle(box("web").area());
    assertThat(RELEASE.boxes())
        .filteredOn(box -> box.id().startsWith("web/"))
        .isNotEmpty()
        .allMatch(box -> web.contains(rectangle(box.area())));
    assertThat(RELEASE.arrows())
        .filteredOn(arrow -> arrow.id().startsWith("web/"))
        .isNotEmpty()
        .allMatch(
            arrow -> arrow.points().stream().allMatch(point -> web.contains(point.x(), point.y())));
  }

  @Test
  void aLoopIsEnteredAtItsTop() {
    assertThat(Stream.of("web/compile", "web/test", "web/repair").map(id -> box(id).area().y()))
        .isSorted();
  }

  @Test
  void edgesAndNodesSayWhatGovernsThem() {
    assertThat(labels().map(Label::text))
        .contains("red, flaky", "default", "on IOException", "expired", "loop limit");
    assertThat(box("web/checkOut").rules()).containsExactly("3 attempts", "timeout 1m");
    assertThat(box("web/compile").rules()).containsExactly("loop max 3");
    assertThat(box("roll").rules()).containsExactly("runs Build", "each item, 2 at once");
  }

  @Test
  void theLongestChainIsDrawnWithJumpsToAHandlerThatIsFarAway() {
    List<GraphNode> nodes = new ArrayList<>(List.of(node("sorry")));
    for (int step = 1; step < 2000; step++) {
      String name = "n" + step;
      Edge next = edge(name, Edge.Kind.NEXT, step < 1999 ? "n" + (step + 1) : "sorry");
      nodes.add(
          step % 10 == 0
              ? node(name, next, edge(name, Edge.Kind.ERROR, "sorry"))
              : node(name, next));
    }
    Edge start = edge(Edge.START, Edge.Kind.NEXT, "n1");
    Budget budget = new Budget(Map.of(), Duration.ZERO, empty());

    List<Box> boxes = Layout.of(new Graph("Chain", start, nodes, empty(), budget)).boxes();

    assertThat(boxes).filteredOn(box -> box.kind().equals("step")).hasSize(2000);
    assertThat(boxes)
        .filteredOn(box -> box.title().equals("to sorry"))
        .extracting(Box::id)
        .contains("n10#1", "n1970#1")
        .doesNotContain("n1980#1", "n1990#1");
    assertThat(RELEASE.boxes()).noneMatch(box -> box.kind().equals("jump"));
  }

  private static Edge edge(String from, Edge.Kind kind, String to) {
    return new Edge(from, kind, List.of(), List.of(to), false, List.of());
  }

  private static GraphNode node(String name, Edge... edges) {
    return new GraphNode(
        name,
        List.of(edges),
        List.of(),
        Set.of(),
        empty(),
        empty(),
        empty(),
        empty(),
        empty(),
        empty(),
        empty(),
        List.of());
  }

  private static Stream<Label> labels() {
    return RELEASE.arrows().stream().flatMap(arrow -> arrow.label().stream());
  }

  private static Box box(String id) {
    return RELEASE.boxes().stream().filter(box -> box.id().equals(id)).findFirst().orElseThrow();
  }

  private static Rectangle2D rectangle(Area area) {
    return new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
  }
}
