package dev.sluice.console;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.graph.Traverser;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** How far down each node of a graph stands: its longest way from the start that closes no loop. */
final class Depths {
  private final Map<String, Integer> byNode = new HashMap<>();

  Depths(Graph graph) {
    ListMultimap<String, String> targets = ArrayListMultimap.create();
    graph.edges().forEach(edge -> targets.putAll(edge.from(), edge.to()));
    Iterable<String> lastFirst =
        Traverser.<String>forGraph(targets::get).depthFirstPostOrder(Edge.START);
    Set<String> above = new HashSet<>();
    for (String node : ImmutableList.copyOf(lastFirst).reverse()) {
      above.add(node);
      for (String target : targets.get(node)) {
        if (!above.contains(target)) {
          byNode.merge(target, of(node) + 1, Math::max);
        }
      }
    }
  }

  /** Returns how many rows lie from one node to another, up or down. */
  int between(String from, String to) {
    return Math.abs(of(from) - of(to));
  }

  private int of(String node) {
    return byNode.getOrDefault(node, 0);
  }
}
