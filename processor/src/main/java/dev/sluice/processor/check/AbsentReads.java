package dev.sluice.processor.check;

import dev.sluice.graph.Read;
import dev.sluice.processor.analysis.Absence;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Pairs;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.ReadSpec;
import java.util.List;
import java.util.Set;

/** A {@code @From} that can find nothing is an {@code Optional}. */
final class AbsentReads {
  private AbsentReads() {}

  static void check(Analysis analysis, Set<ReadSpec> racy, Report report) {
    Topology topology = analysis.topology();
    Absence absence = new Absence(analysis);
    boolean forks = !topology.forks().isEmpty();
    for (int reader : topology.numbers().toArray()) {
      for (ReadSpec read : topology.node(reader).reads()) {
        // The input has no number either, and is always there.
        boolean decidable =
            read.sources().stream()
                .map(source -> topology.number(source.value()))
                .allMatch(source -> source >= 0 && !(forks && topology.leadsToGap(source)));
        if (read.kind() == Read.Kind.LATEST
            && !read.sources().isEmpty()
            && decidable
            && !racy.contains(read)
            && absence.mayFindNothing(reader, read)) {
          report(topology, analysis.branches().pairs(), reader, read, report);
        }
      }
    }
  }

  private static String boxed(String type) {
    return switch (type) {
      case "int" -> "Integer";
      case "char" -> "Character";
      case "boolean", "byte", "short", "long", "float", "double" ->
          Character.toUpperCase(type.charAt(0)) + type.substring(1);
      default -> type;
    };
  }

  private static void report(
      Topology topology, Pairs pairs, int reader, ReadSpec read, Report report) {
    List<String> sources = Located.values(read.sources());
    String which = sources.size() == 1 ? "it" : "them";
    List<Integer> bypass =
        topology
            .graph()
            .path(
                Topology.START,
                reader,
                node -> node == reader || !sources.contains(topology.name(node)));
    // A path that avoids a source shows nothing where the source runs beside that path.
    boolean parallel =
        sources.stream()
            .map(topology::number)
            .anyMatch(source -> bypass.stream().anyMatch(node -> pairs.together(source, node)));
    report.error(
        read.sources().get(0).place(),
        Code.MAYBE_ABSENT,
        "'"
            + topology.name(reader)
            + "' reads "
            + Words.quoted(sources, "or")
            + ", which may have produced nothing",
        bypass.isEmpty() || parallel
            ? "A run can get here with no output from "
                + which
                + " in this pass: a node that is skipped, fails, expires or is cancelled has none."
            : "A run can get here without "
                + which
                + ": "
                + Report.path(bypass.stream().map(topology::name).toList())
                + ".",
        "Declare the parameter as `Optional<" + boxed(read.type()) + ">`.");
  }
}
