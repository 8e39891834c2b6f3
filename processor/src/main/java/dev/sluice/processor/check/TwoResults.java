package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Fork;
import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Step;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** At most one of a run's branches ends with a value. Each fork at fault is one error. */
final class TwoResults {
  private TwoResults() {}

  static void check(Topology topology, Pairs pairs, Report report) {
    Map<Fork, List<Clash>> byFork =
        pairs
            .secondResults()
            .mapToObj(node -> pairs.clash(node, pairs.result()))
            .collect(Collectors.groupingBy(Clash::fork, LinkedHashMap::new, Collectors.toList()));
    Set<Set<String>> reported = new HashSet<>();
    for (List<Clash> all : byFork.values()) {
      Set<String> ends = new TreeSet<>();
      for (Clash clash : all) {
        ends.add(topology.name(clash.leftEnd()));
        ends.add(topology.name(clash.stepsBack(clash.right()).findFirst().orElseThrow().from()));
      }
      if (reported.add(ends)) {
        Clash last = all.get(all.size() - 1);
        Clashes clashes = new Clashes(topology);
        report.error(
            clashes.place(new Step(last.leftEnd(), pairs.result())),
            Code.TWO_RESULTS,
            "parallel branches end with a value at "
                + (ends.size() == 2 ? "both " : "")
                + Words.quoted(ends, "and"),
            clashes.show(last, Edge.END),
            "A run has one result, and which it got would depend on which branch is faster.",
            "Lead them to a node with "
                + report.code("@Join", "join")
                + " to combine them, or with "
                + report.code("@CancelOthers", "cancelOthers")
                + " to take the first; or make all but one `void`.");
      }
    }
  }
}
