package dev.sluice.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The nodes and edges of a workflow that the processor has proved sound.
 *
 * @param name the qualified name of the workflow class
 * @param start the edge that a run begins with
 * @param nodes the nodes, in an order that depends on the graph alone
 * @param inputSchema the JSON Schema of the input, where its type has a shape
 */
public record Graph(
    String name, Edge start, List<GraphNode> nodes, Optional<String> inputSchema, Budget budget) {
  /** Copies the nodes. */
  public Graph {
    nodes = List.copyOf(nodes);
  }

  /** Returns every edge: the start, then those of each node. */
  public List<Edge> edges() {
    return Stream.concat(Stream.of(start), nodes.stream().flatMap(node -> node.edges().stream()))
        .toList();
  }

  /**
   * Returns the node with this name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public GraphNode node(String nodeName) {
    return nodes.stream()
        .filter(node -> node.name().equals(nodeName))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name + " has no node '" + nodeName + "'"));
  }

  /** Returns whether a run can wait for a reply, here or in a child. */
  public boolean canPause() {
    return nodes.stream()
        .anyMatch(
            node -> node.pause().isPresent() || node.child().filter(Graph::canPause).isPresent());
  }

  /** Returns the graph as the text of a Mermaid flowchart. */
  public String mermaid() {
    return Mermaid.of(this);
  }
}
