package dev.sluice.processor.analysis;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Finds the nodes that can repeat without lying on a cycle: a side branch runs, another branch
 * reaches a cancelling node, and that node goes back to before the fork.
 */
public final class Restarts {
  private final BitSet[] cancellers;

  Restarts(Topology topology) {
    cancellers = Digraph.emptySets(topology.size());
    int[] looping =
        topology.graph().cycles(topology.graph().vertices()).stream()
            .flatMapToInt(BitSet::stream)
            .filter(topology::cancels)
            .toArray();
    if (looping.length == 0) {
      return;
    }
    Joins joins = new Joins(topology);
    Pairs pairs = new Pairs(topology, joins, topology.graph(), new BitSet(), step -> true);
    for (int canceller : looping) {
      topology
          .numbers()
          .filter(node -> !topology.cancels(node) && pairs.together(node, canceller))
          .filter(
              node ->
                  !topology
                      .backwards()
                      .next(canceller)
                      .allMatch(before -> joins.waits(node, before)))
          .forEach(node -> cancellers[node].set(canceller));
    }
  }

  /** Returns the cancelling nodes that can begin a new pass after a node has run beside them. */
  public IntStream of(int node) {
    return cancellers[node].stream();
  }

  /** Returns whether any node can begin a new pass after this one has run beside it. */
  public boolean affects(int node) {
    return !cancellers[node].isEmpty();
  }
}
