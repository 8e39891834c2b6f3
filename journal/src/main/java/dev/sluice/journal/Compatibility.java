package dev.sluice.journal;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.GraphNode;
import dev.sluice.journal.Changes.SavedVisit;
import dev.sluice.scheduler.Frame;
import dev.sluice.scheduler.Phase;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Visit;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks that what a stored run still needs is there in today's graph. */
final class Compatibility {
  private Compatibility() {}

  static PlanNode nodeOf(Plan plan, SavedVisit visit) {
    PlanNode node = plan.findNode(visit.node());
    if (node == null) {
      throw new ChangedWorkflowException(
          "it is at the node '" + visit.node() + "', which no longer exists");
    }
    return node;
  }

  static void require(boolean holds, Visit visit, String otherwise) {
    if (!holds) {
      throw new ChangedWorkflowException(
          "it is at the node '" + visit.node().path() + "', which " + otherwise);
    }
  }

  static void checkKind(Visit visit) {
    PlanNode node = visit.node();
    Optional<EachPolicy> each = node.declared().each();
    Phase phase = visit.phase;
    boolean asked = phase == Phase.PAUSED || phase == Phase.UNANSWERED;
    require(!asked || node.pause() != null, visit, "is no longer a pause");
    require(
        phase != Phase.JOINING || node.declared().is(GraphNode.Trait.JOIN),
        visit,
        "is no longer a join");
    require(phase != Phase.CALLING || node.child() == null, visit, "has become a subflow");
    require(
        phase != Phase.FALLING_BACK || each.filter(EachPolicy::fallback).isPresent(),
        visit,
        "no longer has a fallback");
    boolean isWorking = asked || phase == Phase.CALLING || visit.child != null;
    require(
        !isWorking || each.isEmpty() || visit.siblings != null, visit, "is now mapped over a list");
  }

  /**
   * Refuses a run that would reach a node without what that node reads.
   *
   * @param readButGone a node that is gone though its outputs were read, and so may be renamed
   */
  static void checkReads(Frame frame, @Nullable String readButGone) {
    if (frame.outputs == null) {
      return;
    }
    BitSet ahead = nodesAhead(frame);
    List<PlanNode> nodes = frame.plan.nodes();
    for (PlanNode reader : nodes) {
      for (int i = 0; ahead.get(reader.index()) && i < reader.reads.size(); i++) {
        Plan.Lookup lookup = reader.reads.get(i);
        boolean mayCome = lookup.sources().stream().anyMatch(source -> ahead.get(source.index));
        if (lookup.required() && !mayCome && frame.outputs.latest(lookup) == null) {
          throw new ChangedWorkflowException(
              "'"
                  + reader.path()
                  + "' now needs the output of '"
                  + lookup.sources().get(0).path
                  + "', which this run has gone past without");
        }
        for (Plan.Source source : lookup.sources()) {
          boolean neverRan =
              source.index < nodes.size() && frame.visits(nodes.get(source.index)) == 0;
          if (readButGone != null && neverRan && !lookup.required()) {
            throw new ChangedWorkflowException(
                "it has outputs of '"
                    + readButGone
                    + "', which no longer exists, and '"
                    + reader.path()
                    + "' would read '"
                    + source.path
                    + "' without them");
          }
        }
      }
    }
  }

  private static BitSet nodesAhead(Frame frame) {
    BitSet ahead = new BitSet();
    ArrayDeque<PlanNode> open = new ArrayDeque<>();
    frame.branches.forEach(branch -> open.add(branch.node()));
    for (PlanNode node = open.poll(); node != null; node = open.poll()) {
      if (!ahead.get(node.index())) {
        ahead.set(node.index());
        node.declared().edges().stream()
            .flatMap(edge -> edge.to().stream())
            .map(frame.plan::findNode)
            .filter(Objects::nonNull)
            .forEach(open::add);
      }
    }
    return ahead;
  }
}
