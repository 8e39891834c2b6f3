package dev.sluice.scheduler;

import dev.sluice.Failure;
import dev.sluice.Run.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of one run, and the rules by which it moves. The driver tells it what happened, one
 * thing at a time; before each such call returns, it has asked for every {@link Effects effect}
 * that follows.
 */
public final class Scheduler {
  private final Traversal traversal;

  /** Creates a run that has not started. */
  public Scheduler(Plan plan, Effects effects, Verdicts verdicts) {
    this.traversal = new Traversal(new Frame(plan, null, null), effects, verdicts);
  }

  /** Reports the decisions from here on. */
  public void observeWith(Observer observer) {
    traversal.observer = observer;
  }

  /** Begins the run. */
  public void start(@Nullable Object input) {
    traversal.open(traversal.root, input);
    traversal.work();
  }

  /** An attempt or a fallback returned its output, or a pause got its reply. */
  public void succeeded(Visit visit, @Nullable Object output) {
    visit.touch();
    traversal.succeed(visit, output);
    traversal.work();
  }

  /** An attempt of a pause returned a question that somebody must answer. */
  public void asked(Visit visit, @Nullable Object question) {
    visit.touch();
    visit.question = question;
    traversal.agenda.add(visit, Phase.PAUSED);
    traversal.work();
  }

  /** An attempt or a fallback threw. */
  public void failed(Visit visit, Failure failure) {
    visit.touch();
    traversal.failures().attemptFailed(visit, failure);
    traversal.work();
  }

  /** A delay or a retry wait is over, a pause expired, or an attempt reached its deadline. */
  public void timerFired(Visit visit) {
    visit.touch();
    if (visit.phase == Phase.PAUSED) {
      traversal.failures().expired(visit);
    } else if (visit.phase == Phase.DELAYED || visit.phase == Phase.BACKING_OFF) {
      traversal.agenda.add(visit, Phase.READY);
    } else {
      traversal.failures().timedOut(visit);
    }
    traversal.work();
  }

  /** An attempt finished one of its steps. */
  public void stepped(Visit visit, String step, @Nullable Object result) {
    if (visit.steps == null) {
      visit.steps = new HashMap<>();
    }
    visit.steps.put(step, result);
    if (visit.frame.watcher != null) {
      visit.frame.watcher.stepped(visit, step, result);
    }
  }

  /** Stops the run, unless it has finished. */
  public void cancel() {
    if (!isFinished()) {
      traversal.failures().stopAll(traversal.root.branches, false);
      traversal.ending = Status.CANCELLED;
    }
  }

  /** Returns a node that must be called at most once and that {@link #resume} would call again. */
  public Optional<PlanNode> repeatedByResume() {
    return Optional.ofNullable(Failures.repeatedBy(traversal.root.branches));
  }

  /** Goes on with a failed run. */
  public void resume() {
    if (traversal.ending != Status.FAILED) {
      throw new IllegalStateException(
          "only a failed run can be resumed, and this one is " + status());
    }
    traversal.ending = null;
    traversal.failure = null;
    traversal.failures().restartAll(traversal.root.branches);
    traversal.work();
  }

  /** Returns whether the run has completed, failed or been cancelled. */
  public boolean isFinished() {
    return traversal.ending != null;
  }

  /** Returns where the run stands. */
  public Status status() {
    if (traversal.ending != null) {
      return traversal.ending;
    }
    return traversal.root.isIdle() ? Status.PAUSED : Status.RUNNING;
  }

  /** Returns the result of a completed run. */
  public @Nullable Object result() {
    return traversal.ending == Status.COMPLETED ? traversal.root.result() : null;
  }

  /** Returns the failure of a failed run. */
  public @Nullable Failure failure() {
    return traversal.failure;
  }

  /** Returns the state of the run, to watch it, or to fill it in instead of starting. */
  public Frame root() {
    return traversal.root;
  }

  /** Returns the highest serial that a visit has been given. */
  public long serials() {
    return traversal.agenda.serials;
  }

  /**
   * Takes on a {@link #root} that was filled in, and asks for no effect. The driver sets up again
   * what was {@link #underway}, and then lets the run {@link #moveOn}.
   *
   * @param failure the failure of a run that has failed
   */
  public void restored(long serials, @Nullable Failure failure) {
    traversal.agenda.serials = serials;
    if (failure == null) {
      requeue(traversal.root.branches);
    } else {
      traversal.ending = Status.FAILED;
      traversal.failure = failure;
    }
  }

  /** Puts back what was due, and returns whether any of the rest is at work and so holds a slot. */
  private boolean requeue(Collection<Visit> visits) {
    boolean anyWorking = false;
    for (Visit visit : visits) {
      boolean nested = visit.phase == Phase.IN_CHILD || visit.phase == Phase.IN_ITEMS;
      boolean working = nested ? requeue(visit.inner()) : !visit.due && !visit.isIdle();
      if (visit.due) {
        traversal.agenda.putBack(visit);
      }
      if (working && visit.siblings != null) {
        visit.siblings.restoreSlot(visit);
      }
      anyWorking |= working;
    }
    return anyWorking;
  }

  /** Moves a restored run as far as it goes by itself. */
  public void moveOn() {
    traversal.work();
  }

  /** Returns the visits that have an attempt, a timer or a pause under way. */
  public List<Visit> underway() {
    List<Visit> found = new ArrayList<>();
    if (!isFinished()) {
      collectUnderway(traversal.root.branches, found);
    }
    return found;
  }

  private static void collectUnderway(Collection<Visit> visits, List<Visit> found) {
    for (Visit visit : visits) {
      Phase phase = visit.phase;
      if (phase == Phase.IN_CHILD || phase == Phase.IN_ITEMS) {
        collectUnderway(visit.inner(), found);
      }
      boolean timedChild = phase == Phase.IN_CHILD && visit.node.timeout != null;
      if (!visit.due && (phase.hasEffect() || timedChild)) {
        visit.touch();
        found.add(visit);
      }
    }
  }

  /** Returns the failure that an item's fallback is running for, if it is. */
  public @Nullable Failure fallingBackFrom(Visit visit) {
    return visit.phase == Phase.FALLING_BACK ? traversal.failureAt(visit) : null;
  }

  /**
   * An attempt or a fallback was cut off with its process. Returns whether the driver is to start
   * it again, as the same attempt; if not, it has failed.
   *
   * @param called whether the node's method may have been called
   * @param crashes how many crashes have cut it off, of the {@code maxCrashes} that fail the run
   */
  public boolean cutOff(Visit visit, boolean called, int crashes, int maxCrashes) {
    boolean again = traversal.failures().cutOff(visit, called, crashes, maxCrashes);
    if (!again) {
      traversal.work();
    }
    return again;
  }

  /** Fails the run, past any retry or handler. */
  public void giveUp(Failure failure) {
    traversal.failures().frameFailed(traversal.root, failure);
  }
}
