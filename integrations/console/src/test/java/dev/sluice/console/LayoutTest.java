package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.console.Drawing.Area;
import dev.sluice.console.Drawing.Box;
import dev.sluice.console.Drawing.Label;
import java.awt.geom.Rectangle2D;
import java.util.List;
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
