package dev.sluice.processor.check;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Branches;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Code;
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
  /** The most nodes that one workflow may have. */
  public static final int MAX_NODES = 2_000;

  private GraphChecks() {}

  /** Returns every error of a workflow's graph, each once; none if it is sound. */
  public static List<Diagnostic> run(WorkflowModel model) {
    Report report = new Report(model.syntax());
    if (model.nodes().size() > MAX_NODES) {
      report.error(
          model.start().place(),
          Code.BAD_VALUE,
          "the workflow has " + model.nodes().size() + " nodes, and the limit is " + MAX_NODES,
          "Move some of them into workflows of their own, and run those with "
              + report.code("@Subflow", "subflow")
              + ".");
      return report.diagnostics();
    }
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
    Analysis analysis = Analysis.of(model);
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
    Branches branches = analysis.findBranches();
    UnboundedLoops.check(analysis, report);
    AmbiguousLoops.check(analysis, branches.pairs(), report);
    MissingResults.check(analysis, report);
    MissingJoins.check(topology, branches, report);
    EscapingBranches.check(topology, branches, report);
    JoinDeadlocks.check(topology, branches, report);
    TwoResults.check(topology, branches.pairs(), report);
    Set<ReadSpec> racy = RacyReads.check(topology, branches.pairs(), report);
    AbsentReads.check(analysis, branches, racy, report);
  }
}
