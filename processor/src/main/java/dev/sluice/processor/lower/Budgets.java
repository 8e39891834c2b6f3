package dev.sluice.processor.lower;

import static dev.sluice.processor.lower.Saturating.UNBOUNDED;
import static dev.sluice.processor.lower.Saturating.plus;
import static dev.sluice.processor.lower.Saturating.times;

import dev.sluice.graph.Budget;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Digraph;
import dev.sluice.processor.analysis.Gates;
import dev.sluice.processor.analysis.LoopNest;
import dev.sluice.processor.analysis.LoopNest.Region;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.model.NodeModel;
import java.time.Duration;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Works out the most that a run can cost. */
final class Budgets {
  private final Analysis analysis;
  private final Topology topology;
  private final Visits visits;

  private Budgets(Analysis analysis) {
    this.analysis = analysis;
    topology = analysis.topology();
    visits = new Visits(analysis);
  }

  static Budget of(Analysis analysis) {
    Budgets budgets = new Budgets(analysis);
    long longest = budgets.time(VisitCost::longest);
    return new Budget(
        budgets.calls(),
        Duration.ofNanos(budgets.time(VisitCost::waiting)),
        longest == UNBOUNDED ? Optional.empty() : Optional.of(Duration.ofNanos(longest)));
  }

  private Map<String, Long> calls() {
    Map<String, Long> calls = new LinkedHashMap<>();
    for (int number : topology.numbers().toArray()) {
      NodeModel node = topology.node(number);
      long own = times(visits.of(number), VisitCost.attempts(node));
      calls.put(node.name(), own);
      node.child()
          .map(child -> child.budget().calls())
          .orElse(Map.of())
          .forEach((path, each) -> calls.put(node.name() + "/" + path, times(own, each)));
    }
    return calls;
  }

  /** Returns the lower of two bounds: the costliest way through, and the cost of every visit. */
  private long time(ToLongFunction<NodeModel> cost) {
    long[] costs = new long[2 * topology.size()];
    long everyVisit = 0;
    for (int node : topology.numbers().toArray()) {
      costs[Gates.body(node)] = cost.applyAsLong(topology.node(node));
      everyVisit = plus(everyVisit, times(visits.of(node), costs[Gates.body(node)]));
    }
    List<Region> regions = analysis.loops().regions();
    IdentityHashMap<Region, Long> stays = new IdentityHashMap<>();
    for (int i = regions.size() - 1; i >= 0; i--) {
      Region region = regions.get(i);
      long own = region.endless() ? UNBOUNDED : costs[region.vertices().nextSetBit(0)];
      stays.put(region, region.parts().isEmpty() ? own : stay(region, stays));
    }
    return Math.min(everyVisit, stays.getOrDefault(regions.get(0), UNBOUNDED));
  }

  /**
   * Returns the cost of one stay in a region. Alternatives and parallel branches cost their worst.
   */
  private long stay(Region region, IdentityHashMap<Region, Long> stays) {
    Digraph graph = analysis.gates().graph();
    long[] onwards = new long[2 * topology.size()];
    // Later parts first. The loop's body is the first part, so the edge into it still counts 0.
    for (int i = region.parts().size() - 1; i >= 0; i--) {
      Region part = region.parts().get(i);
      long total =
          plus(stays.getOrDefault(part, UNBOUNDED), costliest(graph, part.vertices(), onwards));
      part.vertices().stream().forEach(vertex -> onwards[vertex] = total);
    }
    if (region.cut() == LoopNest.UNCUT) {
      return onwards[Gates.gate(Topology.START)];
    }
    BitSet outside = graph.vertices();
    outside.andNot(region.vertices());
    long round = onwards[Gates.body(region.cut())];
    return plus(costliest(graph, outside, onwards), times(visits.max(region.cut()), round));
  }

  private static long costliest(Digraph graph, BitSet from, long[] onwards) {
    return from.stream().flatMap(graph::next).mapToLong(next -> onwards[next]).max().orElse(0);
  }
}
