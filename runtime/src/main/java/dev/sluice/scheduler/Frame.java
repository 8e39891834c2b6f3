package dev.sluice.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One workflow in motion: the run's own, or a child. It holds the branches and what they share. */
final class Frame {
  final Plan plan;

  /** The subflow visit that this is the child of. */
  final @Nullable Visit owner;

  final List<Visit> branches = new ArrayList<>(1);
  final @Nullable Outputs outputs;
  @Nullable Object result;

  private final int[] visits;

  /** For each loop node, its visits before the count last started afresh. */
  private int @Nullable [] uncounted;

  /** For each join that has been reached, the one branch that its arrivals were merged into. */
  private @Nullable List<Visit> joining;

  Frame(Plan plan, @Nullable Visit owner) {
    this.plan = plan;
    this.owner = owner;
    this.visits = new int[plan.nodes.length];
    this.outputs = plan.keepsOutputs ? new Outputs(plan) : null;
  }

  int visits(PlanNode node) {
    return visits[node.index];
  }

  boolean isAtLoopBound(PlanNode node) {
    if (node.loop == null) {
      return false;
    }
    int before = uncounted == null ? 0 : uncounted[node.index];
    return visits[node.index] - before >= node.loop.max();
  }

  /** Counts a visit to a node, and returns its number. */
  int count(PlanNode node) {
    for (int i = 0; i < node.resets.size(); i++) {
      countAfresh(node.resets.get(i));
    }
    return ++visits[node.index];
  }

  void countAfresh(PlanNode loop) {
    if (uncounted == null) {
      uncounted = new int[visits.length];
    }
    uncounted[loop.index] = visits[loop.index];
  }

  void keep(Plan.Source source, Position position, @Nullable Object value) {
    requireNonNull(outputs).add(new Output(source, position, value));
  }

  void forget(PlanNode[] nodes) {
    if (outputs != null) {
      for (PlanNode node : nodes) {
        outputs.forget(node);
      }
    }
  }

  void remove(Visit branch) {
    branch.phase = Phase.DONE;
    branches.remove(branch);
  }

  /** Leaves one branch, with no result so far. */
  void keepOnly(Visit winner) {
    branches.clear();
    branches.add(winner);
    winner.position = winner.position.afterForks();
    joining = null;
    result = null;
  }

  void waitAtJoin(Visit arrival) {
    if (joining == null) {
      joining = new ArrayList<>(1);
    }
    for (Visit waiting : joining) {
      if (waiting.node.index == arrival.node.index) {
        waiting.position = waiting.position.orLater(arrival.position);
        remove(arrival);
        return;
      }
    }
    arrival.phase = Phase.JOINING;
    arrival.value = null;
    arrival.yields = false;
    joining.add(arrival);
  }

  /** Takes out a branch whose join no other branch can still reach, if there is one. */
  @Nullable Visit pollJoined() {
    for (int i = 0; joining != null && i < joining.size(); i++) {
      Visit waiting = joining.get(i);
      if (!isAwaitingOthers(waiting)) {
        joining.remove(i);
        if (branches.size() == 1) {
          waiting.position = waiting.position.afterForks();
        }
        return waiting;
      }
    }
    return null;
  }

  private boolean isAwaitingOthers(Visit waiting) {
    PlanNode join = waiting.node;
    for (Visit other : branches) {
      boolean awaited =
          other.node.index == join.index
              ? other.phase == Phase.ARRIVING
                  || (other.phase != Phase.JOINING && join.waitsFor.get(join.index))
              : join.waitsFor.get(other.node.index);
      if (awaited) {
        return true;
      }
    }
    return false;
  }

  boolean isIdle() {
    for (int i = 0; i < branches.size(); i++) {
      if (!branches.get(i).isIdle()) {
        return false;
      }
    }
    return true;
  }
}
