package dev.sluice.processor.model;

import dev.sluice.graph.Edge;
import java.util.List;
import java.util.Optional;

/**
 * A node's routes.
 *
 * @param on the accessor that gives the label
 * @param routes {@code ROUTE} and {@code DEFAULT} links, as written. A route that lists the default
 *     among other labels is one link of each kind.
 * @param manyLabels whether the label is a collection
 * @param unrouted the labels known from the type that no route has, for messages
 */
public record RouterSpec(
    Place place,
    Optional<Located<String>> on,
    List<Link> routes,
    boolean manyLabels,
    List<String> unrouted) {
  /** Copies the lists. */
  public RouterSpec {
    routes = List.copyOf(routes);
    unrouted = List.copyOf(unrouted);
  }

  /** Returns whether some route is the default. */
  public boolean hasDefault() {
    return routes.stream().anyMatch(route -> route.kind() == Edge.Kind.DEFAULT);
  }
}
