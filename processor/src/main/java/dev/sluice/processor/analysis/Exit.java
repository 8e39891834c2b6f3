package dev.sluice.processor.analysis;

import dev.sluice.graph.Edge;
import dev.sluice.processor.model.Link;
import java.util.List;

/**
 * One way out of a node, with its targets as numbers.
 *
 * @param id its position among all the exits of the workflow
 * @param targets the nodes among its targets, each once
 * @param broken whether a mistake hides where it was meant to lead
 */
public record Exit(int id, int from, Link link, List<Integer> targets, boolean broken) {
  /** Returns when the exit is taken. */
  public Edge.Kind kind() {
    return link.kind();
  }

  /** Returns whether it ends its branch. */
  public boolean ends() {
    return !broken && link.targets().get(0).value().equals(Edge.END);
  }

  /** Returns whether it is taken after the node has produced its output. */
  public boolean followsSuccess() {
    return switch (kind()) {
      case NEXT, ROUTE, DEFAULT -> true;
      case ERROR, EXPIRY, OTHERWISE -> false;
    };
  }
}
