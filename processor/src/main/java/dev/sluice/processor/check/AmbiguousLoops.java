package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Gates;
import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.LoopSpec;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** It is clear when a loop's count starts afresh. */
final class AmbiguousLoops {
  private final Topology topology;
  private final Gates gates;
  private final Report report;
  private final Map<Integer, BitSet> repeatingWithout = new HashMap<>();

  private AmbiguousLoops(Analysis analysis, Report report) {
    topology = analysis.topology();
    gates = analysis.gates();
    this.report = report;
  }

  static void check(Analysis analysis, Report report) {
    AmbiguousLoops check = new AmbiguousLoops(analysis, report);
    List<Integer> loops = analysis.gates().loops();
    loops.forEach(loop -> check.unstated(loop, loops));
    loops.forEach(loop -> check.racing(loop, analysis.branches().pairs()));
  }

  private void unstated(int loop, List<Integer> loops) {
    LoopSpec spec = topology.node(loop).loop().orElseThrow();
    if (spec.per().isPresent()) {
      return;
    }
    BitSet entwined = gates.cyclesThrough(loop);
    loops.stream()
        .filter(other -> entwined.get(Gates.body(other)))
        .filter(other -> other != loop && repeats(loop, other) && !encloses(loop, other))
        .findFirst()
        .map(topology::name)
        .ifPresent(
            outer ->
                report.error(
                    spec.place(),
                    Code.AMBIGUOUS_LOOP,
                    "the loop at '"
                        + topology.name(loop)
                        + "' lies within the loop at '"
                        + outer
                        + "', and must say what it counts per",
                    "Its "
                        + spec.max().value()
                        + " rounds could be meant for the whole run, or for each round of '"
                        + outer
                        + "'.",
                    "Add "
                        + report.code("per = \"%s\"", "per %s", outer)
                        + " to count afresh each time, or "
                        + report.code("per = Loop.RUN", "per run")
                        + " for one count."));
  }

  private boolean repeats(int loop, int without) {
    return repeatingWithout
        .computeIfAbsent(
            without, node -> gates.repeatingWithout(node, Gates.gate(node), Gates.body(node)))
        .get(loop);
  }

  /**
   * Each of two loops may have a cycle that avoids the other, and one still be plainly the outer.
   */
  private boolean encloses(int loop, int other) {
    return gates.per(other) == loop
        || (repeats(other, loop) && topology.dominatorsOf(other).get(loop));
  }

  /** Two parallel loops could otherwise reset each other for ever, though they share no cycle. */
  private void racing(int loop, Pairs pairs) {
    int per = gates.per(loop);
    if (per >= 0 && pairs.race(loop, per) && !topology.leadsToGap(per)) {
      report.error(
          topology.node(loop).loop().flatMap(LoopSpec::per).orElseThrow().place(),
          Code.AMBIGUOUS_LOOP,
          "the loop at '"
              + topology.name(loop)
              + "' is counted per '"
              + topology.name(per)
              + "', which runs beside it",
          new Clashes(topology).show(pairs.clash(loop, per)),
          "How many rounds it gets would depend on which branch is faster.",
          "Name a node of its own branch, or one before the fork.");
    }
  }
}
