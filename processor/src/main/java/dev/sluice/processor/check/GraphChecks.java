package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Branches;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Output;
import dev.sluice.processor.model.ReadSpec;
import dev.sluice.processor.model.WorkflowModel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Runs every check that needs no types. */
public final class GraphChecks {
  private GraphChecks() {}

  /** Returns every error of a workflow's graph, each once; none if it is sound. */
  public static List<Diagnostic> run(Analysis analysis) {
    WorkflowModel model = analysis.model();
    Report report = new Report(model.syntax());
    WorkflowModel sorted =
        model.withNodes(
            model.nodes().stream().sorted(Comparator.comparing(NodeModel::name)).toList());
    UnknownNodes.check(sorted, report);
    BadTargets.check(sorted, report);
    for (NodeModel node : sorted.nodes()) {
      MissingDefault.check(node, report);
      MissingRetryTypes.check(node, report);
      BadNumbers.check(node, report);
      BadCombinations.check(node, report);
    }

    if (!hasStrayStatement(model, analysis.topology())) {
      UnreachableNodes.check(sorted, analysis.topology(), report);
      checkPaths(analysis, report);
    }
    return report.diagnostics();
  }

  /**
   * A statement about a mistyped node is missing from the node that was meant, whichever that is.
   */
  private static boolean hasStrayStatement(WorkflowModel model, Topology topology) {
    return model.nodes().stream()
        .anyMatch(node -> node.output() == Output.UNKNOWN && topology.number(node.name()) < 0);
  }

  private static void checkPaths(Analysis analysis, Report report) {
    Topology topology = analysis.topology();
    Branches branches = analysis.branches();
    UnboundedLoops.check(analysis, report);
    AmbiguousLoops.check(analysis, report);
    MissingResults.check(analysis, report);
    MissingJoins.check(topology, branches, report);
    EscapingBranches.check(topology, branches, report);
    JoinDeadlocks.check(topology, branches, report);
    TwoResults.check(topology, branches.pairs(), report);
    Set<ReadSpec> racy = RacyReads.check(topology, branches.pairs(), report);
    AbsentReads.check(analysis, racy, report);
  }
}
