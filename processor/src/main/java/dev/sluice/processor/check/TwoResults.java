package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import java.util.List;
import java.util.stream.Stream;

/** At most one of a run's branches ends with a value. */
final class TwoResults {
  private TwoResults() {}

  static void check(Topology topology, Pairs pairs, Report report) {
    if (pairs.together(pairs.result(), pairs.result())) {
      Clash clash = pairs.clash(pairs.result(), pairs.result());
      Clashes clashes = new Clashes(topology);
      List<String> last =
          Stream.of(clash.left(), clash.right())
              .map(
                  branch ->
                      topology.name(
                          branch.size() == 1 ? clash.fork().node() : branch.get(branch.size() - 2)))
              .sorted()
              .toList();
      report.error(
          clashes.lastStep(clash),
          Code.TWO_RESULTS,
          "parallel branches end with a value at both " + Words.quoted(last, "and"),
          clashes.show(clash),
          "A run has one result, and which it got would depend on which branch is faster.",
          "Lead both to a node with "
              + report.code("@Join", "join")
              + " to combine them, or with "
              + report.code("@CancelOthers", "cancelOthers")
              + " to take the first; or make one `void`.");
    }
  }
}
