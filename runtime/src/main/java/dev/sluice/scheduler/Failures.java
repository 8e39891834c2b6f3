package dev.sluice.scheduler;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.LoopLimitException;
import dev.sluice.NoRouteException;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OutcomeUnknownException;
import dev.sluice.PauseExpiredException;
import dev.sluice.RecoveryLimitException;
import dev.sluice.Run.Status;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.scheduler.Verdicts.AccessorException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides what follows a failure: a retry, a fallback, a handler, or the end of the frame. A failed
 * frame is stopped but kept, each visit in the phase from which a resume or a retry goes on.
 */
final class Failures {
  private final Traversal traversal;

  Failures(Traversal traversal) {
    this.traversal = traversal;
  }

  /** The node's method threw, its child failed, or its fallback threw. */
  void attemptFailed(Visit visit, Failure failure) {
    if (visit.phase == Phase.FALLING_BACK) {
      visit.phase = Phase.READY;
      itemFailed(requireNonNull(visit.siblings), failure);
      return;
    }
    RetryPolicy retry = retryLeft(visit);
    retryOrGiveUp(
        visit,
        failure,
        retry == null
            ? null
            : traversal.verdicts.retryWait(visit.node, visit.attempt, failure, retry));
  }

  void timedOut(Visit visit) {
    stopAll(visit.inner(), true);
    PlanNode node = visit.node;
    Failure failure =
        failureOf(visit, new NodeTimeoutException(node.path(), requireNonNull(node.timeout)));
    RetryPolicy retry = retryLeft(visit);
    Duration wait =
        retry != null && retry.timeouts()
            ? retry.waitAfter(visit.attempt, traversal.verdicts.luck())
            : null;
    retryOrGiveUp(visit, failure, wait);
  }

  /** Returns whether an attempt that was cut off starts again, and fails it if not. */
  boolean cutOff(Visit visit, boolean called, int crashes, int maxCrashes) {
    String node = visit.node.path();
    boolean isAttempt = visit.phase == Phase.CALLING;
    if (called && isAttempt && visit.node.declared().is(GraphNode.Trait.AT_MOST_ONCE)) {
      visit.touch();
      attemptFailed(visit, failureOf(visit, new OutcomeUnknownException(node)));
      return false;
    }
    if (crashes >= maxCrashes) {
      frameFailed(traversal.root, failureOf(visit, new RecoveryLimitException(node, crashes)));
      return false;
    }
    if (isAttempt) {
      traversal.observer.started(visit);
    }
    return true;
  }

  private static @Nullable RetryPolicy retryLeft(Visit visit) {
    RetryPolicy retry = visit.node.retry;
    return retry != null && visit.attempt < retry.attempts() && repeatedBy(visit.inner()) == null
        ? retry
        : null;
  }

  private void retryOrGiveUp(Visit visit, Failure failure, @Nullable Duration wait) {
    traversal.observer.failed(visit, failure, wait);
    if (wait != null) {
      visit.wait = wait;
      traversal.agenda.add(visit, wait.isZero() ? Phase.READY : Phase.BACKING_OFF);
      return;
    }
    visit.phase = Phase.READY;
    if (visit.siblings == null) {
      nodeFailed(visit, failure);
    } else if (!fallBack(visit, failure)) {
      itemFailed(visit.siblings, failure);
    }
  }

  private boolean fallBack(Visit visit, Failure failure) {
    if (visit.siblings == null || !requireNonNull(visit.node.each).fallback()) {
      return false;
    }
    visit.failure = traversal.verdicts.asValue(failure);
    traversal.agenda.add(visit, Phase.FALLING_BACK);
    return true;
  }

  private void itemFailed(Items items, Failure failure) {
    stop(items.owner, true);
    nodeFailed(items.owner, failure);
  }

  private void nodeFailed(Visit branch, Failure failure) {
    List<Exit> handlers = branch.node.handlers;
    int handler = handlers.isEmpty() ? -1 : traversal.verdicts.handler(branch.node, failure);
    if (handler < 0 || handlers.get(handler).fails) {
      frameFailed(branch.frame, failure);
    } else {
      traversal.leave(branch, handlers.get(handler), traversal.verdicts.asValue(failure), false);
    }
  }

  void frameFailed(Frame frame, Failure failure) {
    stopAll(frame.branches, true);
    if (frame.owner == null) {
      traversal.ending = Status.FAILED;
      traversal.failure = failure;
    } else {
      traversal.effects.stop(frame.owner, true);
      attemptFailed(frame.owner, failure);
    }
  }

  void accessorFailed(Visit branch, AccessorException e) {
    Failure failure = failureOf(branch, requireNonNull(e.getCause()));
    traversal.observer.failed(branch, failure, null);
    if (branch.phase != Phase.READY) {
      rewindRouter(branch, failure);
    }
    nodeFailed(branch, failure);
  }

  void routedToFail(Visit router, String label) {
    Failure failure = failureOf(router, new NoRouteException(router.node.path(), label));
    rewindRouter(router, failure);
    frameFailed(router.frame, failure);
  }

  /** A resume calls or asks a router again, but would repeat finished items or a finished child. */
  private void rewindRouter(Visit router, Failure failure) {
    if (router.phase == Phase.CALLING) {
      router.phase = Phase.READY;
    } else if (router.phase == Phase.PAUSED) {
      router.phase = Phase.UNANSWERED;
    } else {
      deadEnd(router, failure);
    }
  }

  void ledToFail(Visit branch) {
    Failure taken = traversal.verdicts.failureIn(branch.value);
    Throwable handled = taken == null ? null : taken.cause().orElse(null);
    Failure failure = failureOf(branch, new NoRouteException(branch.node.path(), handled));
    deadEnd(branch, failure);
    frameFailed(branch.frame, failure);
  }

  private void deadEnd(Visit branch, Failure failure) {
    branch.clear();
    branch.phase = Phase.DEAD_END;
    branch.failure = traversal.verdicts.asValue(failure);
  }

  void loopLimitReached(Visit branch) {
    PlanNode node = branch.node;
    int max = requireNonNull(node.loop).max();
    branch.number = branch.frame.visits(node) + 1;
    traversal.observer.loopLimitReached(branch, max);
    Exit otherwise = requireNonNull(node.otherwise);
    if (otherwise.fails) {
      branch.frame.countAfresh(node);
      branch.phase = Phase.ADMITTED;
      frameFailed(branch.frame, failureOf(branch, new LoopLimitException(node.path(), max)));
    } else {
      traversal.leave(branch, otherwise, branch.value, branch.yields && otherwise.yields);
    }
  }

  void expired(Visit visit) {
    PlanNode node = visit.node;
    visit.phase = Phase.UNANSWERED;
    traversal.observer.expired(visit);
    Exit expiry = requireNonNull(node.expiry);
    if (!expiry.fails) {
      Visit branch = visit.siblings == null ? visit : visit.siblings.owner;
      stopAll(branch.inner(), false);
      traversal.leave(branch, expiry, visit.question, false);
      return;
    }
    Duration expires = requireNonNull(node.pause()).expires().orElseThrow();
    Failure failure = failureOf(visit, new PauseExpiredException(node.path(), expires));
    if (!fallBack(visit, failure)) {
      frameFailed(visit.frame, failure);
    }
  }

  private static Failure failureOf(Visit visit, Throwable cause) {
    return Failure.of(visit.node.path(), visit.attempt, cause);
  }

  void cancelOthers(Visit winner) {
    List<Visit> others = new ArrayList<>(winner.frame.branches);
    others.remove(winner);
    stopAll(others, false);
    winner.frame.keepOnly(winner);
  }

  void stopAll(Collection<Visit> visits, boolean mayRunAgain) {
    for (Visit visit : visits) {
      stop(visit, mayRunAgain);
    }
  }

  private void stop(Visit visit, boolean mayRunAgain) {
    visit.touch();
    stopAll(visit.inner(), mayRunAgain);
    if (visit.items != null) {
      visit.items.releaseAllSlots();
    }
    traversal.effects.stop(visit, mayRunAgain);
    Phase phase = visit.phase;
    if (phase == Phase.CALLING || phase == Phase.IN_CHILD || phase == Phase.PAUSED) {
      traversal.observer.cancelled(visit);
      visit.phase = phase == Phase.PAUSED ? Phase.UNANSWERED : Phase.READY;
    }
    visit.due = false;
  }

  void restartAll(Collection<Visit> visits) {
    for (Visit visit : visits) {
      Phase phase = visit.phase;
      if (phase == Phase.IN_ITEMS) {
        restartAll(visit.inner());
      } else if (phase == Phase.READY || phase == Phase.BACKING_OFF) {
        phase = Phase.READY;
        visit.attempt = 0;
      } else if (phase == Phase.UNANSWERED) {
        phase = Phase.PAUSED;
      }
      traversal.agenda.add(visit, phase);
    }
  }

  /** Returns a node that must be called at most once and that restarting these would call again. */
  static @Nullable PlanNode repeatedBy(Collection<Visit> stopped) {
    for (Visit visit : stopped) {
      PlanNode node = visit.node;
      boolean callsMethod = node.child == null && (node.each == null || visit.siblings != null);
      boolean wasCalled = callsMethod && visit.phase == Phase.READY && visit.attempt > 0;
      if (wasCalled && node.declared().is(GraphNode.Trait.AT_MOST_ONCE)) {
        return node;
      }
      PlanNode inside = visit.phase == Phase.FALLING_BACK ? null : repeatedBy(visit.inner());
      if (inside != null) {
        return inside;
      }
    }
    return null;
  }
}
