package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Branches;
import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Digraph;
import dev.sluice.processor.analysis.Step;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.NodeModel;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Parallel branches meet only at a join, or at a node that cancels the others. */
final class MissingJoins {
  private final Topology topology;
  private final Clashes clashes;
  private final Report report;
  private final Branches branches;
  private final Map<Integer, BitSet> approaches = new HashMap<>();

  private MissingJoins(Topology topology, Branches branches, Report report) {
    this.topology = topology;
    this.branches = branches;
    this.report = report;
    clashes = new Clashes(topology);
  }

  static void check(Topology topology, Branches branches, Report report) {
    MissingJoins check = new MissingJoins(topology, branches, report);
    branches.meetings().forEach(check::meeting);
    branches.loopBacks().stream().filter(Branches.LoopBack::collides).forEach(check::overrun);
    topology.numbers().filter(topology::cancels).forEach(check::repeats);
  }

  /** Reports the first rival on each way from a cancelling node. */
  private void repeats(int canceller) {
    IntPredicate unbounded = node -> topology.node(node).loop().isEmpty();
    // Even by way of a node before the fork, only a loop node starts a new pass.
    BitSet inSamePass =
        unbounded.test(canceller)
            ? topology.graph().after(Digraph.only(canceller), unbounded)
            : new BitSet();
    BitSet rivals = new BitSet();
    topology
        .numbers()
        .filter(rival -> branches.pairs().together(canceller, rival))
        .filter(rival -> !topology.cancels(rival) && !branches.joins().contains(rival))
        .filter(
            rival ->
                inSamePass.get(rival)
                    || approaches.computeIfAbsent(rival, topology::approach).get(canceller))
        .forEach(rivals::set);
    rivals.stream()
        .mapToObj(
            rival ->
                topology
                    .graph()
                    .path(canceller, rival, inSamePass.get(rival) ? unbounded : node -> true))
        .filter(path -> path.stream().filter(rivals::get).count() == 1)
        .forEach(this::repeat);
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

  private void overrun(Branches.LoopBack back) {
    Clash clash = back.clash();
    report.error(
        clashes.place(back.step()),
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
  private void repeat(List<Integer> path) {
    int canceller = path.get(0);
    int rival = path.get(path.size() - 1);
    String name = topology.name(rival);
    report.error(
        clashes.place(new Step(path.get(path.size() - 2), rival)),
        Code.MISSING_JOIN,
        "'"
            + topology.name(canceller)
            + "' leads to '"
            + name
            + "', which a branch that it cancels may already have run",
        clashes.show(
            branches.pairs().clash(canceller, rival),
            path.stream().skip(1).map(topology::name).toArray(String[]::new)),
        "It would run twice in one pass.",
        "Go back to a node before the fork instead, or add " + report.addJoin(name) + ".");
  }
}
