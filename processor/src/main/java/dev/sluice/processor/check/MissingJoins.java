package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Branches;
import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Digraph;
import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.NodeModel;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Parallel branches meet only at a join, or at a node that cancels the others. */
final class MissingJoins {
  private final Topology topology;
  private final Clashes clashes;
  private final Report report;

  private MissingJoins(Topology topology, Report report) {
    this.topology = topology;
    this.report = report;
    clashes = new Clashes(topology);
  }

  static void check(Topology topology, Branches branches, Report report) {
    MissingJoins check = new MissingJoins(topology, report);
    branches.meetings().forEach(check::meeting);
    branches.overrun().ifPresent(check::overrun);
    Map<Integer, BitSet> approaches = new HashMap<>();
    for (int canceller : topology.numbers().filter(topology::cancels).toArray()) {
      IntPredicate unbounded = node -> topology.node(node).loop().isEmpty();
      // Even by way of a node before the fork, only a loop node starts a new pass.
      BitSet inSamePass =
          unbounded.test(canceller)
              ? topology.graph().after(Digraph.only(canceller), unbounded)
              : new BitSet();
      topology
          .numbers()
          .filter(rival -> branches.pairs().together(canceller, rival))
          .filter(rival -> !topology.cancels(rival) && !branches.joins().contains(rival))
          .filter(
              rival ->
                  inSamePass.get(rival)
                      || approaches.computeIfAbsent(rival, topology::approach).get(canceller))
          .mapToObj(
              rival ->
                  topology
                      .graph()
                      .path(canceller, rival, inSamePass.get(rival) ? unbounded : node -> true))
          .min(Comparator.comparingInt(List::size))
          .ifPresent(path -> check.repeat(branches.pairs(), path));
    }
  }

  private void meeting(Clash clash) {
    NodeModel node = topology.node(clash.leftEnd());
    report.error(
        node.place(),
        Code.MISSING_JOIN,
        "parallel branches meet at '" + node.name() + "', which is not a join",
        clashes.show(clash),
        "It would run once for each of them.",
        "Add "
            + report.addJoin(node.name())
            + " to wait for all, or "
            + report.addCancelOthers(node.name())
            + " to go on with the first.");
  }

  private void overrun(Clash clash) {
    report.error(
        clashes.lastStep(clash),
        Code.MISSING_JOIN,
        "a loop can start '"
            + topology.name(clash.leftEnd())
            + "' while another branch is still there",
        clashes.show(clash),
        "It would run beside itself.",
        "Lead the branches to one node with "
            + report.code("@Join", "join")
            + ", and loop back from there.");
  }

  /**
   * Reports a path from a cancelling node to a node that a cancelled branch may already have run.
   */
  private void repeat(Pairs pairs, List<Integer> path) {
    int canceller = path.get(0);
    int rival = path.get(path.size() - 1);
    String name = topology.name(rival);
    report.error(
        Clashes.step(topology.exits(path.get(path.size() - 2)), name),
        Code.MISSING_JOIN,
        "'"
            + topology.name(canceller)
            + "' leads to '"
            + name
            + "', which a branch that it cancels may already have run",
        clashes.show(
            pairs.clash(canceller, rival),
            path.stream().skip(1).map(topology::name).toArray(String[]::new)),
        "It would run twice in one pass.",
        "Go back to a node before the fork instead, or add " + report.addJoin(name) + ".");
  }
}
