package dev.sluice.processor.soundness;

import dev.sluice.Failure;
import dev.sluice.Run;
import dev.sluice.graph.Budget;
import dev.sluice.graph.GraphNode;
import dev.sluice.processor.soundness.Violation.Promise;
import dev.sluice.scheduler.Frame;
import dev.sluice.scheduler.Observer;
import dev.sluice.scheduler.Phase;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Watches one run, and throws as soon as it breaks a promise. The workflow, and each visit to a
 * child, gets a {@link Referee} of its own.
 */
final class Jury extends Observer {
  private final Budget budget;
  private final Function<Frame, Referee> appoint;
  private final Map<Token, List<Object>> readsInOtherOrders;
  private final Map<Long, Referee> referees = new HashMap<>();
  private final Map<String, Long> calls = new HashMap<>();

  /** Which branch cancels the rest, and which item or child's branch fails first, is a race. */
  private boolean raced;

  /** Whether items have taken turns, so that their waits add up. */
  private boolean queued;

  /**
   * Prepares to watch.
   *
   * @param readsInOtherOrders what each visit read when the same run went in other orders
   */
  Jury(
      Budget budget,
      Function<Frame, Referee> appoint,
      Map<Token, List<Object>> readsInOtherOrders) {
    this.budget = budget;
    this.appoint = appoint;
    this.readsInOtherOrders = readsInOtherOrders;
  }

  private Referee of(Frame frame) {
    return referees.computeIfAbsent(frame.scope, scope -> appoint.apply(frame));
  }

  private Referee arrived(Visit visit) {
    raced |= visit.node().declared().is(GraphNode.Trait.CANCELS_OTHERS);
    return of(visit.frame);
  }

  @Override
  public void delayed(Visit visit, Duration delay) {
    arrived(visit).admitted(visit);
  }

  @Override
  public void started(Visit visit) {
    arrived(visit).started(visit);
    String path = visit.node().path();
    Violation.unless(
        calls.merge(path + visit.item(), 1L, Long::sum) <= budget.calls().get(path),
        Promise.WITHIN_BUDGET,
        "calls of " + path);
    queued |=
        visit.node().declared().each().filter(each -> visit.id >= each.parallelism()).isPresent();
    List<Object> seen = Referee.readsOf(visit);
    List<Object> before = raced ? null : readsInOtherOrders.putIfAbsent(Token.of(visit), seen);
    if (before != null && !before.equals(seen)) {
      throw new Violation(Promise.NO_RACY_READ, path + " read " + before + ", then " + seen);
    }
  }

  @Override
  public void succeeded(Visit visit, Object output) {
    if (visit.phase == Phase.IN_CHILD) {
      of(visit.child).completed(output);
    }
    if (visit.siblings == null) {
      of(visit.frame).succeeded(visit, (Token) output);
    }
  }

  @Override
  public void failed(Visit visit, Failure failure, Duration retryIn) {
    raced |= visit.child != null || (visit.siblings != null && retryIn == null);
  }

  @Override
  public void expired(Visit visit) {
    raced |= visit.siblings != null;
  }

  @Override
  public void routed(Visit visit, Verdicts.Choice choice, List<String> to) {
    of(visit.frame).left(visit.node().declared(), to);
  }

  @Override
  public void loopLimitReached(Visit visit, int max) {
    arrived(visit).turnedAway(visit);
  }

  void finished(Scheduler scheduler, Duration elapsed, boolean onlyWaits) {
    Duration allowed = onlyWaits ? budget.waiting() : budget.longest().orElse(elapsed);
    Violation.unless(
        (onlyWaits && queued) || elapsed.compareTo(allowed) <= 0,
        Promise.WITHIN_BUDGET,
        elapsed + " of " + allowed);
    if (scheduler.status() == Run.Status.COMPLETED) {
      of(scheduler.root()).completed(scheduler.result());
    }
  }
}
