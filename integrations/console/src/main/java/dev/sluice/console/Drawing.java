package dev.sluice.console;

import dev.sluice.graph.Edge;
import java.util.List;
import java.util.Optional;

/** A graph that is laid out, in pixels from its top left. A child's box comes before its nodes. */
record Drawing(double width, double height, List<Box> boxes, List<Arrow> arrows) {
  /**
   * A node, or a mark: a start, an end, a fail, or a jump to a node that is far away.
   *
   * @param id the path of a node; for a mark, the id of its edge
   */
  record Box(String id, String kind, String title, List<String> rules, Area area) {}

  /** An edge to one of its targets. The arrows of a fork share an id. */
  record Arrow(String id, Edge.Kind kind, List<Point> points, Optional<Label> label) {}

  /** The words on an arrow, of which {@code text} is what there is room for. */
  record Label(String text, String full, Area area) {}

  record Area(double x, double y, double width, double height) {}

  record Point(double x, double y) {}
}
