package dev.sluice.processor.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a new pass of a join begins, and which outputs {@code @From} stops seeing there. A pass
 * begins at the join's nearest dominator, which also covers a fork that is skipped in a later
 * round, and at any other fork whose branches first meet at the join.
 */
public final class Passes {
  private final Topology topology;
  private final Joins joins;
  private final Pairs pairs;
  private final BitSet[] forgotten;

  Passes(Topology topology, Joins joins, Pairs pairs) {
    this.pairs = pairs;
    this.topology = topology;
    this.joins = joins;
    forgotten = Digraph.emptySets(topology.exits().size());
    for (int join : joins.all()) {
      begin(topology.dominators().nearest(join), join);
    }
    for (Fork fork : topology.forks()) {
      List<Integer> around =
          joins.all().stream()
              .filter(join -> join == fork.node() || joins.waits(join, fork.node()))
              .toList();
      if (!around.isEmpty()) {
        meetingPoints(fork, around).forEach(join -> begin(fork.node(), join));
      }
    }
  }

  /** Returns the joins that two of a fork's branches reach with no node in common. */
  private List<Integer> meetingPoints(Fork fork, List<Integer> candidates) {
    // A vertex for each branch, so that a join which is itself a target counts as one way there.
    List<Integer> targets = fork.targets();
    int root = topology.size() + targets.size();
    Digraph branches =
        Digraph.of(
            root + 1,
            vertex -> {
              if (vertex == root) {
                return IntStream.range(topology.size(), root);
              }
              if (vertex >= topology.size()) {
                return IntStream.of(targets.get(vertex - topology.size()));
              }
              return vertex == fork.node() || topology.cancels(vertex)
                  ? IntStream.empty()
                  : topology.graph().next(vertex);
            });
    Dominators dominators = new Dominators(branches, root);
    return candidates.stream().filter(join -> dominators.nearest(join) == root).toList();
  }

  private void begin(int node, int join) {
    // Going back round a loop would lead to nodes that run before this one, or beside it.
    BitSet earlier = topology.dominatorsOf(node);
    earlier.set(node);
    BitSet between =
        topology
            .graph()
            .after(
                Digraph.only(node),
                next -> !earlier.get(next) && !runsBeside(next, node) && joins.waits(join, next));
    for (Exit exit : topology.exits(node)) {
      if (joins.leadsTo(exit, join)) {
        forgotten[exit.id()].or(between);
      }
    }
  }

  private boolean runsBeside(int other, int node) {
    return pairs.race(node, other) || (joins.waits(node, other) && pairs.together(node, other));
  }

  /** Returns the nodes whose outputs vanish when an exit is taken. */
  public IntStream forgottenBy(Exit exit) {
    return forgotten[exit.id()].stream();
  }
}
