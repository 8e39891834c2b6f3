package dev.sluice.processor.lower;

import static dev.sluice.processor.lower.Saturating.UNBOUNDED;
import static dev.sluice.processor.lower.Saturating.plus;
import static dev.sluice.processor.lower.Saturating.times;

import dev.sluice.graph.RetryPolicy;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import java.time.Duration;
import java.util.Optional;

/** The most that one visit to a node can cost. Times are in nanoseconds. */
final class VisitCost {
  private static final int WAITS_SUMMED = 1_000;

  private VisitCost() {}

  static long attempts(NodeModel node) {
    return node.retry().map(retry -> retry.attempts().value()).orElse(1);
  }

  /** Returns the time spent in delays and between retries, a child's included. */
  static long waiting(NodeModel node) {
    long inChild = node.child().map(child -> child.budget().waiting().toNanos()).orElse(0L);
    return plus(ownWaiting(node), times(attempts(node), Math.min(inChild, timeout(node))));
  }

  /** Returns the time from the arrival at a node to leaving it. */
  static long longest(NodeModel node) {
    if (node.each().isPresent()) {
      return UNBOUNDED;
    }
    long child =
        node.child()
            .flatMap(graph -> graph.budget().longest())
            .map(Duration::toNanos)
            .orElse(UNBOUNDED);
    long attempts = times(attempts(node), Math.min(child, timeout(node)));
    long paused = node.pause().map(pause -> nanos(pause.expires(), UNBOUNDED)).orElse(0L);
    return plus(plus(ownWaiting(node), attempts), paused);
  }

  private static long timeout(NodeModel node) {
    return nanos(node.timeout(), UNBOUNDED);
  }

  private static long ownWaiting(NodeModel node) {
    return plus(
        nanos(node.delay(), 0), node.retry().map(retry -> backoff(retry.policy())).orElse(0L));
  }

  private static long backoff(RetryPolicy retry) {
    int waits = retry.attempts() - 1;
    if (retry.delayFromException()) {
      return times(waits, retry.maxDelay().toNanos());
    }
    // Waits never shrink, so the last one can stand in for all those that are not summed.
    int summed = Math.min(waits, WAITS_SUMMED);
    long total = times(waits - summed, retry.waitAfter(waits, 1).toNanos());
    for (int failure = 1; failure <= summed; failure++) {
      total = plus(total, retry.waitAfter(failure, 1).toNanos());
    }
    return total;
  }

  private static long nanos(Optional<Located<Duration>> duration, long otherwise) {
    return duration.map(stated -> stated.value().toNanos()).orElse(otherwise);
  }
}
