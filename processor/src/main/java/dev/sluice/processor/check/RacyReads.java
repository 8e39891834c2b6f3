package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.ReadSpec;
import java.util.HashSet;
import java.util.Set;

/** No node reads a node that runs beside it. */
final class RacyReads {
  private RacyReads() {}

  /** Reports the racy reads, and returns them. */
  static Set<ReadSpec> check(Topology topology, Pairs pairs, Report report) {
    Set<ReadSpec> racy = new HashSet<>();
    for (int reader : topology.numbers().toArray()) {
      for (ReadSpec read : topology.node(reader).reads()) {
        for (Located<String> source : read.sources()) {
          int writer = topology.number(source.value());
          if (writer >= 0 && pairs.race(reader, writer) && !topology.leadsToGap(writer)) {
            racy.add(read);
            String name = topology.name(reader);
            report.error(
                source.place(),
                Code.RACY_READ,
                "'" + name + "' reads '" + source.value() + "', which runs beside it",
                new Clashes(topology).show(pairs.clash(reader, writer)),
                "What it gets would depend on which branch is faster.",
                "Read it in or after a node with "
                    + report.code("@Join", "join")
                    + " that both branches lead to, or run '"
                    + source.value()
                    + "' before the fork.");
          }
        }
      }
    }
    return racy;
  }
}
