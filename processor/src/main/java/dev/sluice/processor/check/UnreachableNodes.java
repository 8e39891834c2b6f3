package dev.sluice.processor.check;

import dev.sluice.dsl.Nearest;
import dev.sluice.processor.analysis.Digraph;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something leads to every node. Of a stranded group of nodes, only the first is reported. */
final class UnreachableNodes {
  private UnreachableNodes() {}

  static void check(WorkflowModel model, Topology topology, Report report) {
    List<NodeModel> stranded =
        model.nodes().stream().filter(node -> topology.number(node.name()) < 0).toList();
    Map<String, Integer> numbers = new HashMap<>();
    stranded.forEach(node -> numbers.put(node.name(), numbers.size()));
    Digraph graph =
        Digraph.of(
            stranded.size(),
            node -> targets(stranded.get(node)).mapToInt(name -> numbers.getOrDefault(name, node)));
    BitSet explained = new BitSet();
    if (!stranded.isEmpty() && topology.leadsToGap(Topology.START)) {
      Optional<Set<String>> meant = meant(model);
      stranded.stream()
          .map(NodeModel::name)
          .filter(name -> meant.map(names -> names.contains(name)).orElse(true))
          .forEach(name -> explained.set(numbers.getOrDefault(name, 0)));
      explained.or(graph.after(explained, node -> true));
    }
    for (BitSet group : graph.components(graph.vertices())) {
      if (!group.intersects(explained)) {
        report(stranded.get(group.nextSetBit(0)), report);
        explained.or(graph.after(group, node -> true));
      }
    }
  }

  /** Returns the nodes that mistyped targets stand for; empty if a gap could lead to any node. */
  private static Optional<Set<String>> meant(WorkflowModel model) {
    Set<String> names = model.nodes().stream().map(NodeModel::name).collect(Collectors.toSet());
    if (model.nodes().stream()
        .flatMap(node -> node.router().stream())
        .anyMatch(router -> !router.hasDefault())) {
      return Optional.empty();
    }
    Set<String> meant = new HashSet<>();
    int searches = 0;
    List<Link> links = new ArrayList<>(List.of(model.start()));
    model.nodes().forEach(node -> links.addAll(node.links()));
    for (Link link : links) {
      if (link.targets().isEmpty()) {
        return Optional.empty();
      }
      for (String target : link.targetNames()) {
        if (!names.contains(target) && !Link.isTerminal(target)) {
          Optional<String> nearest = Nearest.to(target, names);
          if (nearest.isEmpty()
              || model.otherMethods().contains(target)
              || ++searches > UnknownNodes.MOST_REPORTED) {
            return Optional.empty();
          }
          meant.add(nearest.get());
        }
      }
    }
    return Optional.of(meant);
  }

  private static Stream<String> targets(NodeModel node) {
    return node.links().stream().flatMap(link -> link.targetNames().stream());
  }

  private static void report(NodeModel node, Report report) {
    report.error(
        node.place(),
        Code.UNREACHABLE_NODE,
        "nothing leads to node '" + node.name() + "'",
        "No run would ever call it.",
        "Lead to it from another node, as in "
            + report.code("@Node(next = \"%s\")", "someNode -> %s", node.name())
            + ", or remove it.");
  }
}
