package dev.sluice.scheduler;

import dev.sluice.Failure;
import dev.sluice.Run.Status;
import java.util.HashMap;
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
    this.traversal = new Traversal(new Frame(plan, null), effects, verdicts);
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
    traversal.succeed(visit, output);
    traversal.work();
  }

  /** An attempt of a pause returned a question that somebody must answer. */
  public void asked(Visit visit, @Nullable Object question) {
    visit.question = question;
    traversal.agenda.add(visit, Phase.PAUSED);
    traversal.work();
  }

  /** An attempt or a fallback threw. */
  public void failed(Visit visit, Failure failure) {
    traversal.failures().attemptFailed(visit, failure);
    traversal.work();
  }

  /** A delay or a retry wait is over, a pause expired, or an attempt reached its deadline. */
  public void timerFired(Visit visit) {
    switch (visit.phase) {
      case DELAYED, BACKING_OFF -> traversal.agenda.add(visit, Phase.READY);
      case PAUSED -> traversal.failures().expired(visit);
      case CALLING, IN_CHILD -> traversal.failures().timedOut(visit);
      default -> throw new IllegalStateException("no timer was set for " + visit);
    }
    traversal.work();
  }

  /** An attempt finished one of its steps. */
  public void stepped(Visit visit, String step, @Nullable Object result) {
    if (visit.steps == null) {
      visit.steps = new HashMap<>();
    }
    visit.steps.put(step, result);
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
    return traversal.ending == Status.COMPLETED ? traversal.root.result : null;
  }

  /** Returns the failure of a failed run. */
  public @Nullable Failure failure() {
    return traversal.failure;
  }
}
