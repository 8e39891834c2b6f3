package dev.sluice.console;

import static java.util.Objects.requireNonNull;

import dev.sluice.console.Drawing.Area;
import dev.sluice.console.Drawing.Arrow;
import dev.sluice.console.Drawing.Box;
import dev.sluice.console.Drawing.Label;
import dev.sluice.console.Drawing.Point;
import dev.sluice.console.Places.Place;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.SizeConstraint;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays a graph out from top to bottom, with the layered algorithm of the Eclipse Layout Kernel. */
final class Layout {
  // The sizes of graph.css, whose fonts are of fixed width so that text can be measured here.
  private static final double TITLE_CHAR = 8.5;
  private static final double SMALL_CHAR = 6.7;
  private static final double TITLE_HEIGHT = 38;
  private static final double RULE_HEIGHT = 15;
  private static final double MARGIN = 18;
  private static final int LONGEST_LABEL = 32;

  /** Nobody follows a line across more rows, and ELK works on every row that a line crosses. */
  private static final int LONGEST_ARROW = 20;

  /** The placement that gives the straightest lines takes more than linear time. */
  private static final int MOST_NODES_STRAIGHTENED = 100;

  /** ELK recurses along a graph's paths. Only what is used of a stack takes memory. */
  private static final long STACK_BYTES = 64 << 20;

  // Read once ELK has placed everything.
  private final List<Supplier<Box>> boxes = new ArrayList<>();
  private final List<Supplier<Arrow>> arrows = new ArrayList<>();

  private Layout() {}

  /** Synchronized, because ELK sets up its options in static fields on first use. */
  static synchronized Drawing of(Graph graph) {
    Executor withADeepStack =
        task -> new Thread(null, task, "sluice-console-layout", STACK_BYTES).start();
    return CompletableFuture.supplyAsync(() -> draw(graph), withADeepStack).join();
  }

  private static Drawing draw(Graph graph) {
    Layout layout = new Layout();
    ElkNode root = ElkGraphUtil.createGraph();
    layout.fill(root, graph, "", MARGIN);
    new RecursiveGraphLayoutEngine().layout(root, new BasicProgressMonitor());
    return new Drawing(
        root.getWidth(),
        root.getHeight(),
        layout.boxes.stream().map(Supplier::get).toList(),
        layout.arrows.stream().map(Supplier::get).toList());
  }

  private void fill(ElkNode parent, Graph graph, String prefix, double top) {
    configure(parent, top, graph.nodes().size());
    ElkNode start = mark(parent, Places.startEdge(prefix), Edge.START);
    List<Place> places = graph.nodes().stream().map(node -> new Place(prefix, node, 0)).toList();
    Map<String, ElkNode> nodes = new HashMap<>();
    places.forEach(place -> nodes.put(place.node().name(), node(parent, place)));
    Depths depths = new Depths(graph);
    connect(start, graph.start(), Places.startEdge(prefix), nodes, depths);
    for (Place place : places) {
      for (Edge edge : place.node().edges()) {
        connect(requireNonNull(nodes.get(edge.from())), edge, place.edgeId(edge), nodes, depths);
      }
    }
  }

  private static void configure(ElkNode parent, double top, int nodes) {
    parent.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
    parent.setProperty(LayeredOptions.PADDING, new ElkPadding(top, MARGIN, MARGIN, MARGIN));
    // So that the edge which closes a loop is the one that points up.
    parent.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    parent.setProperty(
        LayeredOptions.NODE_PLACEMENT_STRATEGY,
        nodes <= MOST_NODES_STRAIGHTENED
            ? NodePlacementStrategy.NETWORK_SIMPLEX
            : NodePlacementStrategy.BRANDES_KOEPF);
    parent.setProperty(LayeredOptions.SPACING_NODE_NODE, 28.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_NODE, 18.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 14.0);
    parent.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 20.0);
    parent.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 24.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
  }

  private ElkNode node(ElkNode parent, Place place) {
    GraphNode node = place.node();
    List<String> rules = Captions.rules(node);
    double text =
        rules.stream()
            .mapToDouble(rule -> width(rule, SMALL_CHAR))
            .reduce(width(node.name(), TITLE_CHAR), Math::max);
    ElkNode box = box(parent, place.path(), kind(place), node.name(), rules);
    box.setDimensions(Math.max(104, text + 2 * MARGIN), TITLE_HEIGHT + rules.size() * RULE_HEIGHT);
    if (node.child().isPresent()) {
      box.setProperty(
          LayeredOptions.NODE_SIZE_CONSTRAINTS, EnumSet.of(SizeConstraint.MINIMUM_SIZE));
      box.setProperty(
          LayeredOptions.NODE_SIZE_MINIMUM, new KVector(box.getWidth(), box.getHeight()));
      fill(box, node.child().get(), place.inside(), box.getHeight() + 4);
    }
    return box;
  }

  private static String kind(Place place) {
    if (place.node().child().isPresent()) {
      return "child";
    }
    return place.node().pause().isPresent() ? "pause" : "step";
  }

  private ElkNode mark(ElkNode parent, String edgeId, String name) {
    String word = Captions.target(name);
    ElkNode mark = box(parent, edgeId, word, word, List.of());
    mark.setDimensions(56, 24);
    return mark;
  }

  /** Stands for a node that is too far away to draw a line to. */
  private ElkNode jump(ElkNode parent, String edgeId, String node) {
    String words = "to " + node;
    ElkNode mark = box(parent, edgeId, "jump", words, List.of());
    mark.setDimensions(width(words, SMALL_CHAR) + MARGIN, 24);
    return mark;
  }

  private ElkNode box(ElkNode parent, String id, String kind, String title, List<String> rules) {
    ElkNode box = ElkGraphUtil.createNode(parent);
    boxes.add(() -> new Box(id, kind, title, rules, area(box, parent)));
    return box;
  }

  private void connect(
      ElkNode from, Edge edge, String id, Map<String, ElkNode> nodes, Depths depths) {
    ElkNode parent = from.getParent();
    for (String target : edge.to()) {
      ElkNode to = nodes.get(target);
      if (to == null) {
        // Each way out gets its own mark, which spares long edges to a shared one.
        to = mark(parent, id, target);
      } else if (depths.between(edge.from(), target) > LONGEST_ARROW) {
        to = jump(parent, id, target);
      }
      ElkEdge arrow = ElkGraphUtil.createSimpleEdge(from, to);
      String full = Captions.label(edge);
      Optional<ElkLabel> label =
          full.isEmpty() ? Optional.empty() : Optional.of(label(arrow, full));
      arrows.add(
          () ->
              new Arrow(
                  id,
                  edge.kind(),
                  points(arrow, parent),
                  label.map(placed -> new Label(placed.getText(), full, area(placed, parent)))));
    }
  }

  private static ElkLabel label(ElkEdge arrow, String full) {
    String text =
        full.codePointCount(0, full.length()) > LONGEST_LABEL
            ? full.substring(0, full.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…"
            : full;
    ElkLabel label = ElkGraphUtil.createLabel(text, arrow);
    label.setDimensions(width(text, SMALL_CHAR) + 14, 18);
    label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
    return label;
  }

  private static double width(String text, double ofACharacter) {
    // From here on, most scripts and all emoji take two columns.
    return ofACharacter * text.codePoints().map(character -> character >= 0x2E80 ? 2 : 1).sum();
  }

  private static Area area(ElkShape shape, ElkNode parent) {
    KVector corner = ElkUtil.toAbsolute(new KVector(shape.getX(), shape.getY()), parent);
    return new Area(corner.x, corner.y, shape.getWidth(), shape.getHeight());
  }

  private static List<Point> points(ElkEdge arrow, ElkNode parent) {
    return ElkUtil.createVectorChain(arrow.getSections().get(0)).stream()
        .map(point -> ElkUtil.toAbsolute(point, parent))
        .map(point -> new Point(point.x, point.y))
        .toList();
  }
}
