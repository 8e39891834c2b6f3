package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.Branches;
import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Exit;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Located;
import java.util.HashSet;
import java.util.Set;

/** A branch on its way to a join gets there, fails the run, or cancels the others. */
final class EscapingBranches {
  private EscapingBranches() {}

  static void check(Topology topology, Branches branches, Report report) {
    Clashes clashes = new Clashes(topology);
    Set<Integer> handlers = new HashSet<>();
    for (Branches.Escape escape : branches.escapes()) {
      Exit exit = escape.exit();
      // Branches that escape to one handler share one fix. Each that goes back needs its own.
      if (!exit.ends()
          && !topology.dominatorsOf(escape.join()).get(exit.targets().get(0))
          && !handlers.add(exit.targets().get(0))) {
        continue;
      }
      Located<String> target = exit.link().targets().get(0);
      String join = Words.quote(topology.name(escape.join()));
      String cancel =
          exit.ends() || topology.isJoin(exit.targets().get(0))
              ? "go to a node with " + report.code("@CancelOthers", "cancelOthers")
              : "add " + report.addCancelOthers(target.value());
      report.error(
          target.place(),
          Code.ESCAPING_BRANCH,
          "a branch can leave at '"
              + topology.name(exit.from())
              + "' while the join "
              + join
              + " waits for it",
          clashes.show(escape.clash(), target.value()),
          "The other branch would still go on through " + join + ", as if this one had succeeded.",
          "Lead it to "
              + join
              + " or to "
              + report.target(Edge.FAIL)
              + ", or "
              + cancel
              + " to stop the other branches.");
    }
    branches.loopBacks().stream()
        .filter(back -> !back.collides())
        .forEach(back -> lap(topology, back, report));
  }

  private static void lap(Topology topology, Branches.LoopBack back, Report report) {
    Clash clash = back.clash();
    Clashes clashes = new Clashes(topology);
    String join = Words.quote(topology.name(clash.rightEnd()));
    report.error(
        clashes.place(back.step()),
        Code.ESCAPING_BRANCH,
        "a branch can go back to '"
            + topology.name(clash.leftEnd())
            + "' while another is still at the join "
            + join,
        clashes.show(clash),
        "The next pass would begin before this one had ended, and the two would mix.",
        "Lead every branch to a join and loop back after it, or go back through a node with "
            + report.code("@CancelOthers", "cancelOthers")
            + ".");
  }
}
