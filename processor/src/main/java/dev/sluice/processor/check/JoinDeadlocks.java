package dev.sluice.processor.check;

import dev.sluice.graph.GraphNode;
import dev.sluice.processor.analysis.Branches;
import dev.sluice.processor.analysis.Digraph;
import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.NodeModel;
import java.util.BitSet;
import java.util.List;

/** Joins that can hold branches at the same time do not wait for each other. */
final class JoinDeadlocks {
  private JoinDeadlocks() {}

  static void check(Topology topology, Branches branches, Report report) {
    Pairs pairs = branches.pairs();
    Digraph waits =
        Digraph.of(
            topology.size(),
            join ->
                branches
                    .joins()
                    .awaitedBy(join)
                    .filter(other -> topology.isJoin(other) && pairs.together(join, other)));
    for (BitSet component : waits.cycles(waits.vertices())) {
      List<Integer> ring = waits.shortestCycle(component);
      List<String> names = ring.stream().skip(1).map(topology::name).sorted().toList();
      NodeModel first = topology.node(ring.get(0));
      report.error(
          first.traits().getOrDefault(GraphNode.Trait.JOIN, first.place()),
          Code.JOIN_DEADLOCK,
          "the joins " + Words.quoted(names, "and") + " can wait for each other",
          new Clashes(topology).show(pairs.clash(ring.get(0), ring.get(1))),
          "Each can be reached from the other, so none of them would ever run.",
          "Let the branches meet at one join, or loop back to a node before the fork.");
    }
  }
}
