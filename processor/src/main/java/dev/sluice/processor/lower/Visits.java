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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The most visits that each node can get. The checks allow a node one visit in a pass, and a pass
 * through a region begins where the region is entered, at its loop node, or after a cancellation.
 */
final class Visits {
  private final Topology topology;
  private final Gates gates;
  private final long[] visits;

  /** A part of a region, and how many passes through the region can lead there. */
  private record Entry(Region part, Region region, long passes) {}

  Visits(Analysis analysis) {
    topology = analysis.topology();
    gates = analysis.gates();
    visits = new long[topology.size()];
    Region whole = analysis.loops().regions().get(0);
    // Depth first, so that a cancelling node is counted before the side branches that it restarts.
    Deque<Entry> pending = new ArrayDeque<>(List.of(new Entry(whole, whole, 1)));
    while (!pending.isEmpty()) {
      Entry entry = pending.pop();
      Region region = entry.part();
      long entered = plus(entry.passes(), restarts(entry));
      if (region.parts().isEmpty()) {
        bodies(region.vertices())
            .forEach(node -> visits[node] = region.endless() ? UNBOUNDED : entered);
      }
      List<Entry> parts = share(region, entered);
      Collections.reverse(parts);
      parts.forEach(pending::push);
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

  private static IntStream bodies(BitSet vertices) {
    return vertices.stream().filter(vertex -> !Gates.isGate(vertex)).map(Gates::nodeOf);
  }

  /** Counts the extra entries that come as side branches of a loop beside this region. */
  private long restarts(Entry entry) {
    if (entry.region().cut() != LoopNest.UNCUT
        && entry.part().vertices().get(Gates.body(entry.region().cut()))) {
      return 0;
    }
    BitSet cancellers = new BitSet();
    bodies(entry.part().vertices())
        .flatMap(gates.restarts()::of)
        .forEach(node -> cancellers.set(Gates.gate(node)));
    cancellers.andNot(entry.part().vertices());
    if (cancellers.isEmpty()) {
      return 0;
    }
    return entry.region().parts().stream()
        .filter(part -> part.cyclic() && part.vertices().intersects(cancellers))
        .flatMapToInt(part -> bodies(part.vertices()))
        .filter(node -> topology.node(node).loop().isPresent())
        .mapToLong(loop -> visits[loop])
        .reduce(0, Saturating::plus);
  }

  private List<Entry> share(Region region, long entered) {
    List<Entry> parts = new ArrayList<>();
    int loop = region.cut();
    if (loop == LoopNest.UNCUT) {
      region.parts().forEach(part -> parts.add(new Entry(part, region, entered)));
      return parts;
    }
    long rounds = gates.per(loop) < 0 ? max(loop) : times(max(loop), entered);
    BitSet outside = gates.graph().vertices();
    outside.andNot(region.vertices());
    BitSet onEntry =
        gates.graph().after(outside, vertex -> vertex != Gates.body(loop) && !outside.get(vertex));
    for (Region part : region.parts()) {
      parts.add(
          new Entry(part, region, plus(rounds, part.vertices().intersects(onEntry) ? entered : 0)));
    }
    return parts;
  }

  /** Limits the nodes that cannot repeat without a loop node to that node's own rounds. */
  private void tighten(int loop) {
    int body = Gates.body(loop);
    BitSet independent = gates.repeatingWithout(loop, body);
    BitSet before =
        gates.graph().after(Digraph.only(Gates.gate(Topology.START)), vertex -> vertex != body);
    for (int node : bodies(gates.cyclesThrough(loop)).toArray()) {
      if (!independent.get(node) && !gates.restarts().affects(node)) {
        visits[node] =
            Math.min(visits[node], plus(visits[loop], before.get(Gates.body(node)) ? 1 : 0));
      }
    }
  }
}
