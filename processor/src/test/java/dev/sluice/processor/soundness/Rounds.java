package dev.sluice.processor.soundness;

import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.processor.model.Link;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Says which outputs a fork makes stale. It follows only paths with no join on them, and so shares
 * no code with the analysis that it is set against.
 */
final class Rounds {
  private final Graph graph;
  private final Map<List<Object>, Set<String>> known = new HashMap<>();

  Rounds(Graph graph) {
    this.graph = graph;
  }

  /** Returns the nodes between a fork and a join, given that the fork has started these targets. */
  Set<String> between(GraphNode fork, List<String> started) {
    return known.computeIfAbsent(List.of(fork.name(), started), unused -> find(fork, started));
  }

  private Set<String> find(GraphNode fork, List<String> started) {
    Set<String> branches = new HashSet<>(started);
    Set<String> routes = new HashSet<>();
    fork.edges().stream()
        .filter(edge -> edge.kind() == Edge.Kind.ROUTE)
        .forEach(edge -> routes.addAll(edge.to()));
    if (fork.is(GraphNode.Trait.MANY_LABELS) && routes.containsAll(started)) {
      branches.addAll(routes);
    }
    Set<String> between = new HashSet<>();
    for (GraphNode join : graph.nodes()) {
      Predicate<String> leadsThere = node -> ahead(node, fork).contains(join.name());
      if (join.is(GraphNode.Trait.JOIN)
          && started.stream().anyMatch(leadsThere)
          && branches.stream().filter(leadsThere).count() > 1) {
        branches.forEach(
            branch ->
                ahead(branch, fork).stream()
                    .filter(leadsThere)
                    .filter(node -> !node.equals(join.name()))
                    // What leads back to the fork comes before it as much as after it.
                    .filter(node -> !ahead(node, fork).contains(fork.name()) && avoids(node, fork))
                    .forEach(between::add));
      }
    }
    return between;
  }

  /** Returns whether a run can get to the fork without passing a node. */
  private boolean avoids(String node, GraphNode fork) {
    return walk(graph.start().to(), other -> !other.name().equals(node)).contains(fork.name());
  }

  private Set<String> ahead(String first, GraphNode fork) {
    return walk(
        List.of(first),
        node ->
            !node.name().equals(fork.name())
                && !node.is(GraphNode.Trait.JOIN)
                && !node.is(GraphNode.Trait.CANCELS_OTHERS));
  }

  private Set<String> walk(List<String> first, Predicate<GraphNode> passable) {
    Set<String> seen = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(first);
    while (!pending.isEmpty()) {
      String name = pending.remove();
      if (!Link.isTerminal(name) && seen.add(name) && passable.test(graph.node(name))) {
        graph.node(name).edges().forEach(edge -> pending.addAll(edge.to()));
      }
    }
    return seen;
  }
}
