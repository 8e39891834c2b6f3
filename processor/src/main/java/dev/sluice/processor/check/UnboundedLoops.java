package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Gates;
import dev.sluice.processor.analysis.LoopNest;
import dev.sluice.processor.analysis.Step;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.LoopSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A bound ends every cycle. Cycles that share nodes are one error, shown by the shortest. */
final class UnboundedLoops {
  private final Topology topology;
  private final Gates gates;
  private final Report report;

  private UnboundedLoops(Analysis analysis, Report report) {
    topology = analysis.topology();
    gates = analysis.gates();
    this.report = report;
  }

  static void check(Analysis analysis, Report report) {
    UnboundedLoops check = new UnboundedLoops(analysis, report);
    analysis.loops().regions().stream()
        .filter(LoopNest.Region::endless)
        .forEach(region -> check.explain(region.vertices()));
  }

  private void explain(BitSet region) {
    BitSet uncounted = (BitSet) region.clone();
    gates.loops().forEach(loop -> uncounted.clear(Gates.body(loop)));
    List<BitSet> cycles = gates.graph().cycles(uncounted);
    cycles.forEach(component -> uncounted(nodes(gates.graph().shortestCycle(component))));
    if (cycles.isEmpty()) {
      resetting(region);
    }
  }

  private static List<Integer> nodes(List<Integer> cycle) {
    return cycle.stream().filter(Gates::isGate).map(Gates::nodeOf).toList();
  }

  private void uncounted(List<Integer> cycle) {
    String first = topology.name(cycle.get(0));
    String message = "nothing bounds the cycle " + show(cycle);
    for (int node : cycle) {
      Optional<Located<String>> otherwise = topology.node(node).loop().flatMap(LoopSpec::otherwise);
      if (otherwise.isPresent()) {
        report.error(
            otherwise.get().place(),
            Code.UNBOUNDED_LOOP,
            message,
            "Once '"
                + topology.name(node)
                + "' has used up its bound a run goes to '"
                + otherwise.get().value()
                + "', comes back, and could do so for ever.",
            "Send it to a node that leaves the loop, or to " + report.target(Edge.FAIL) + ".");
        return;
      }
    }
    report.error(
        new Clashes(topology).place(new Step(cycle.get(cycle.size() - 2), cycle.get(0))),
        Code.UNBOUNDED_LOOP,
        message,
        "A run could go round it for ever.",
        "Bound one of its nodes, as in "
            + report.code("@Loop(max = 3)", "loop %s max 3", first)
            + report.choose(" on '" + first + "'.", "."));
  }

  /** Reports a region in which every cycle has a bound, and every bound is reset from within. */
  private void resetting(BitSet region) {
    List<Integer> loops =
        gates.loops().stream().filter(loop -> region.get(Gates.body(loop))).toList();
    int loop = loops.get(0);
    // A per in a side branch is off the cycle that restarts it.
    int via = Gates.body(region.get(Gates.body(gates.per(loop))) ? gates.per(loop) : loop);
    List<Integer> cycle = new ArrayList<>(gates.graph().path(Gates.gate(loop), via, region::get));
    List<Integer> back = gates.graph().path(via, Gates.gate(loop), region::get);
    cycle.addAll(back);
    List<String> resets =
        loops.stream()
            .map(
                node ->
                    "'" + topology.name(gates.per(node)) + "' resets '" + topology.name(node) + "'")
            .toList();
    report.error(
        topology.node(loop).loop().flatMap(LoopSpec::per).orElseThrow().place(),
        Code.UNBOUNDED_LOOP,
        "nothing bounds the cycle " + show(nodes(cycle)),
        "Each of its counts starts afresh on the way round ("
            + Words.list(resets, "and")
            + "), so a run could go on for ever.",
        "Count the outermost loop over the whole run, with "
            + report.code("per = Loop.RUN", "per run")
            + ".");
  }

  private String show(List<Integer> cycle) {
    return Report.path(cycle.stream().map(topology::name).toList());
  }
}
