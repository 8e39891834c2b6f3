package dev.sluice.processor.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What each join waits for: the nodes that can reach it without passing one of its dominators.
 * Waiting for all that can reach it would deadlock in a loop; ignoring back edges would fire twice.
 */
public final class Joins {
  private final Topology topology;
  private final BitSet joins = new BitSet();
  private final BitSet[] byNode;

  /** Analyses the nodes that are declared joins. */
  Joins(Topology topology) {
    this.topology = topology;
    byNode = Digraph.emptySets(topology.size());
    topology.numbers().filter(topology::isJoin).forEach(this::add);
  }

  /** Treats one more node as a join. */
  void add(int join) {
    byNode[join] = topology.approach(join);
    joins.set(join);
  }

  /** Returns the joins, in order. */
  public List<Integer> all() {
    return joins.stream().boxed().toList();
  }

  /** Returns whether a node is a join. */
  public boolean contains(int node) {
    return joins.get(node);
  }

  /** Returns whether the first node is a join that waits for the second. */
  public boolean waits(int join, int node) {
    return byNode[join].get(node);
  }

  /** Returns the nodes that a node waits for. */
  public IntStream awaitedBy(int join) {
    return byNode[join].stream();
  }

  /** Returns whether an exit starts a branch that a join will wait for, or goes to the join. */
  boolean leadsTo(Exit exit, int join) {
    return exit.targets().stream().anyMatch(target -> target == join || waits(join, target));
  }
}
