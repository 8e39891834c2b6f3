package dev.sluice.console;

import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the nodes of a workflow and of its children by their paths. */
final class Places {
  private Places() {}

  static Map<String, Place> of(Graph graph) {
    Map<String, Place> places = new LinkedHashMap<>();
    collect(graph, "", 0, places);
    return places;
  }

  private static void collect(Graph graph, String prefix, int depth, Map<String, Place> places) {
    for (GraphNode node : graph.nodes()) {
      Place place = new Place(prefix, node, depth);
      places.put(place.path(), place);
      node.child()
          .ifPresent(
              child ->
                  collect(
                      child, place.inside(), depth + (node.each().isPresent() ? 1 : 0), places));
    }
  }

  /** Returns the id of the edge that a workflow or a child begins with. */
  static String startEdge(String prefix) {
    return prefix + Edge.START + "#0";
  }

  /**
   * A node where it stands.
   *
   * @param prefix the path of the child that it is in, ending in a slash; or nothing
   * @param itemDepth how many mapped children enclose it
   */
  record Place(String prefix, GraphNode node, int itemDepth) {
    String path() {
      return prefix + node.name();
    }

    /** Returns the prefix of its child's nodes. */
    String inside() {
      return path() + "/";
    }

    String edgeId(Edge edge) {
      return path() + "#" + node.edges().indexOf(edge);
    }

    List<Edge> edges(Edge.Kind kind) {
      return node.edges().stream().filter(edge -> edge.kind() == kind).toList();
    }
  }
}
