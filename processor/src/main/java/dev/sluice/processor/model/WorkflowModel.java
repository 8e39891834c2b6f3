package dev.sluice.processor.model;

import java.util.List;
import java.util.Optional;

/**
 * One workflow.
 *
 * @param name the qualified name of its class
 * @param start a {@code NEXT} link
 * @param nodes in any order, each name once
 * @param otherMethods the methods of the class that are not nodes, for messages
 * @param inputSchema the JSON Schema of the input, where its type has a shape
 */
public record WorkflowModel(
    String name,
    Syntax syntax,
    Link start,
    List<NodeModel> nodes,
    List<String> otherMethods,
    Optional<String> inputSchema) {
  /** The most nodes that one workflow may have. */
  public static final int MAX_NODES = 2_000;

  /** Copies the lists. */
  public WorkflowModel {
    nodes = List.copyOf(nodes);
    otherMethods = List.copyOf(otherMethods);
  }

  /** Returns this workflow with other nodes. */
  public WorkflowModel withNodes(List<NodeModel> others) {
    return new WorkflowModel(name, syntax, start, others, otherMethods, inputSchema);
  }

  /** Returns this workflow with the schema of its input. */
  public WorkflowModel withInputSchema(Optional<String> schema) {
    return new WorkflowModel(name, syntax, start, nodes, otherMethods, schema);
  }
}
