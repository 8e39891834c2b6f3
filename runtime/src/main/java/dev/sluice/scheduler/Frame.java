package dev.sluice.scheduler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One workflow in motion: the run's own, or a child. It holds the branches and what they share. */
public final class Frame {
  public final Plan plan;

  /** The subflow visit that this is the child of. */
  public final @Nullable Visit owner;

  public final List<Visit> branches = new ArrayList<>(1);
  public final @Nullable Outputs outputs;
  public final long scope;
  public @Nullable StateWatcher watcher;

  private @Nullable Object result;
  private int branchesMade;
  private final int[] visits;

  /** For each loop node, its visits before the count last started afresh. */
  private int @Nullable [] uncounted;

  /** For each join that has been reached, the one branch that its arrivals were merged into. */
  private @Nullable List<Visit> joining;

  public Frame(Plan plan, @Nullable Visit owner, @Nullable StateWatcher watcher) {
    this.watcher = watcher;
    this.scope = owner == null ? 0 : owner.serial;
    this.plan = plan;
    this.owner = owner;
    this.visits = new int[plan.nodes.length];
    this.outputs = plan.keepsOutputs ? new Outputs(plan) : null;
  }

  public int visits(PlanNode node) {
    return visits[node.index];
  }

  public int uncounted(PlanNode node) {
    return uncounted == null ? 0 : uncounted[node.index];
  }

  boolean isAtLoopBound(PlanNode node) {
    return node.loop != null && visits(node) - uncounted(node) >= node.loop.max();
  }

  /** Counts a visit to a node, and returns its number. */
  int count(PlanNode node) {
    for (int i = 0; i < node.resets.size(); i++) {
      countAfresh(node.resets.get(i));
    }
    if (watcher != null) {
      watcher.counted(this, node);
    }
    return ++visits[node.index];
  }

  void countAfresh(PlanNode loop) {
    restoreCount(loop, visits(loop), visits(loop));
    if (watcher != null) {
      watcher.counted(this, loop);
    }
  }

  public void restoreCount(PlanNode node, int count, int notCounted) {
    if (uncounted == null) {
      uncounted = new int[visits.length];
    }
    visits[node.index] = count;
    uncounted[node.index] = notCounted;
  }

  /** A stored run records every output, since later code may read what today's does not. */
  boolean records(Plan.Source source) {
    return source.isRead || watcher != null;
  }

  void record(Plan.Source source, Position position, @Nullable Object value) {
    if (outputs != null && source.isRead) {
      Output output = new Output(source, position, value);
      outputs.setLatest(output);
      outputs.addToHistories(output);
    }
    if (watcher != null) {
      watcher.produced(this, source, position, value);
    }
  }

  void forget(PlanNode[] nodes) {
    for (PlanNode node : nodes) {
      if (outputs != null) {
        outputs.forget(node);
      }
      if (watcher != null) {
        watcher.produced(this, node.source, null, null);
      }
    }
  }

  public @Nullable Object result() {
    return result;
  }

  void setResult(@Nullable Object value) {
    result = value;
    if (watcher != null) {
      watcher.ended(this);
    }
  }

  public void restoreResult(@Nullable Object value) {
    result = value;
  }

  Visit addBranch(PlanNode node, Position position) {
    Visit branch = new Visit(this, branchesMade++, node, position);
    branches.add(branch);
    return branch;
  }

  public void restoreBranch(Visit branch) {
    branches.add(branch);
    branchesMade = branch.id + 1;
    if (branch.phase == Phase.JOINING) {
      joining().add(branch);
    }
  }

  private List<Visit> joining() {
    if (joining == null) {
      joining = new ArrayList<>(1);
    }
    return joining;
  }

  void remove(Visit branch) {
    branch.phase = Phase.DONE;
    branches.remove(branch);
  }

  /** Leaves one branch, with no result so far. */
  void keepOnly(Visit winner) {
    branches.forEach(branch -> branch.phase = Phase.DONE);
    winner.phase = Phase.ARRIVING;
    branches.clear();
    branches.add(winner);
    winner.position = winner.position.afterForks();
    joining = null;
    setResult(null);
  }

  void waitAtJoin(Visit arrival) {
    for (Visit waiting : joining()) {
      if (waiting.node.index == arrival.node.index) {
        waiting.touch();
        waiting.position = waiting.position.orLater(arrival.position);
        remove(arrival);
        return;
      }
    }
    arrival.phase = Phase.JOINING;
    arrival.value = null;
    arrival.yields = false;
    joining().add(arrival);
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
                  || (other.phase != Phase.JOINING && join.waitsFor[join.index])
              : join.waitsFor[other.node.index];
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
