package dev.sluice.graph;

import java.util.List;

/**
 * One way out of a node.
 *
 * @param from the node, or {@link #START}
 * @param labels the labels of a route, or the exception class names of an error edge
 * @param to the nodes that start side by side, {@link #END} or {@link #FAIL}
 * @param yields whether the value on this edge is the run's result should it reach {@link #END},
 *     directly or through an {@code OTHERWISE} edge that yields too
 * @param forgets the nodes whose outputs {@code @From} stops seeing, as this edge begins a new pass
 */
public record Edge(
    String from,
    Kind kind,
    List<String> labels,
    List<String> to,
    boolean yields,
    List<String> forgets) {
  /** Where the first edge comes from. */
  public static final String START = "<start>";

  /** The target that ends a branch. It equals {@code Route.END}. */
  public static final String END = "<end>";

  /** The target that fails the run. It equals {@code Route.FAIL}. */
  public static final String FAIL = "<fail>";

  /** Copies the lists. */
  public Edge {
    labels = List.copyOf(labels);
    to = List.copyOf(to);
    forgets = List.copyOf(forgets);
  }

  /** When an edge is taken. */
  public enum Kind {
    /** Whenever the node succeeds. */
    NEXT,
    /** When the label is one of the edge's. */
    ROUTE,
    /** When no route matches. */
    DEFAULT,
    /** When the node fails with one of the edge's exceptions. */
    ERROR,
    /** When the pause expires. */
    EXPIRY,
    /** Instead of a visit that would exceed the loop bound. */
    OTHERWISE
  }
}
