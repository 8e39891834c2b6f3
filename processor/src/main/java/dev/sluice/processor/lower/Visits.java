package dev.sluice.processor.lower;

import static dev.sluice.processor.lower.Saturating.UNBOUNDED;
import static dev.sluice.processor.lower.Saturating.plus;
import static dev.sluice.processor.lower.Saturating.times;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Digraph;
import dev.sluice.processor.analysis.Gates;
import dev.sluice.processor.analysis.LoopNest;
import dev.sluice.processor.analysis.LoopNest.Region;
import dev.sluice.processor.analysis.Topology;
import java.util.BitSet;
import java.util.IdentityHashMap;

/**
 * The most visits that each node can get. The checks allow a node one visit in a pass, and a pass
 * through a region begins either where the region is entered or at its loop node.
 */
final class Visits {
  private final Topology topology;
  private final Gates gates;
  private final long[] visits;

  Visits(Analysis analysis) {
    topology = analysis.topology();
    gates = analysis.gates();
    visits = new long[topology.size()];
    IdentityHashMap<Region, Long> entries = new IdentityHashMap<>();
    for (Region region : analysis.loops().regions()) {
      long entered = entries.getOrDefault(region, 1L);
      if (region.cut() != LoopNest.UNCUT) {
        share(region, entered, entries);
      } else if (region.parts().isEmpty()) {
        region.vertices().stream()
            .filter(vertex -> !Gates.isGate(vertex))
            .forEach(body -> visits[Gates.nodeOf(body)] = region.endless() ? UNBOUNDED : entered);
      }
    }
    gates.loops().forEach(this::tighten);
  }

  long of(int node) {
    return visits[node];
  }

  /** Returns the most rounds of a loop node for each entry into the region that it cuts. */
  long max(int loop) {
    return topology.node(loop).loop().orElseThrow().max().value();
  }

  private void share(Region region, long entered, IdentityHashMap<Region, Long> entries) {
    int loop = region.cut();
    int body = Gates.body(loop);
    long rounds = gates.per(loop) < 0 ? max(loop) : times(max(loop), entered);
    BitSet outside = gates.graph().vertices();
    outside.andNot(region.vertices());
    BitSet onEntry = gates.graph().after(outside, vertex -> vertex != body && !outside.get(vertex));
    for (Region part : region.parts()) {
      entries.put(part, plus(rounds, part.vertices().intersects(onEntry) ? entered : 0));
    }
  }

  /** Limits the nodes that cannot repeat without a loop node to that node's own rounds. */
  private void tighten(int loop) {
    int body = Gates.body(loop);
    BitSet independent = gates.repeatingWithout(body);
    BitSet before =
        gates.graph().after(Digraph.only(Gates.gate(Topology.START)), vertex -> vertex != body);
    for (int node = 0; node < visits.length; node++) {
      if (!independent.get(node)) {
        visits[node] =
            Math.min(visits[node], plus(visits[loop], before.get(Gates.body(node)) ? 1 : 0));
      }
    }
  }
}
