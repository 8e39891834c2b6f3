package dev.sluice.processor.model;

import dev.sluice.graph.Edge;
import java.util.List;

/**
 * One way out of a node, or the start.
 *
 * @param labels a route's labels, or an error edge's exception class names
 * @param targets node names, {@link Edge#END} or {@link Edge#FAIL}
 */
public record Link(
    Edge.Kind kind, List<Located<String>> labels, List<Located<String>> targets, Place place) {
  /** Copies the lists. */
  public Link {
    labels = List.copyOf(labels);
    targets = List.copyOf(targets);
  }

  /** Returns a link with one target and no labels. */
  public static Link to(Edge.Kind kind, Located<String> target) {
    return new Link(kind, List.of(), List.of(target), target.place());
  }

  /** Returns whether a target is {@link Edge#END} or {@link Edge#FAIL}. */
  public static boolean isTerminal(String target) {
    return target.equals(Edge.END) || target.equals(Edge.FAIL);
  }

  /** Returns where one of the targets is written. */
  public Located<String> target(String name) {
    return targets.stream().filter(target -> target.value().equals(name)).findFirst().orElseThrow();
  }

  /** Returns the names of the targets. */
  public List<String> targetNames() {
    return Located.values(targets);
  }
}
