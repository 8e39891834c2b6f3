package dev.sluice.temporal.workflow;

import dev.sluice.attempt.AttemptContext;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.Read;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.scheduler.Output;
import dev.sluice.scheduler.Visit;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Task.Found;
import dev.sluice.temporal.wire.Task.Reading;
import dev.sluice.temporal.wire.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts together what an activity needs to call a node, and nothing that the node does not read. */
final class CallTasks {
  private CallTasks() {}

  static Task.Call of(Start start, Visit visit, long ticket, @Nullable Fault fallingBackFrom) {
    GraphNode node = visit.node().declared();
    boolean isAttempt = fallingBackFrom == null;
    Map<String, Value> steps = new TreeMap<>();
    if (isAttempt) {
      visit.steps().forEach((name, result) -> steps.put(name, Value.of(result)));
    }
    return new Task.Call(
        visit.node().path(),
        start.id(),
        ticket,
        visit.number(),
        visit.attempt(),
        visit.item(),
        AttemptContext.idempotencyKey(start.keySecret(), visit.serial()),
        Task.Kind.of(node),
        isAttempt ? visit.node().timeout() : null,
        !isAttempt || mayOverlap(visit),
        isAttempt && node.is(GraphNode.Trait.IGNORES_PREVIOUS) ? null : Value.of(visit.value()),
        isAttempt ? readings(node.reads(), visit.reads()) : List.of(),
        steps,
        Task.labelsOf(node, Edge.Kind.ROUTE),
        fallingBackFrom);
  }

  /** Returns whether an attempt may start beside an earlier one that has not stopped. */
  private static boolean mayOverlap(Visit attempt) {
    boolean bounded = false;
    for (Visit visit = attempt; visit != null; visit = visit.parent()) {
      if (visit.node().declared().retry().map(RetryPolicy::overlap).orElse(false)) {
        return true;
      }
      bounded |= visit.node().timeout() != null;
    }
    // With no timeout to end the wait, a stage that never completes would hold the run for ever.
    return !bounded && attempt.node().isAsync();
  }

  private static List<Reading> readings(List<Read> reads, @Nullable Object[] found) {
    List<Reading> readings = new ArrayList<>(reads.size());
    for (int i = 0; i < found.length; i++) {
      Read read = reads.get(i);
      readings.add(new Reading(read.kind(), read.sources(), outputsIn(found[i])));
    }
    return readings;
  }

  private static List<Found> outputsIn(@Nullable Object found) {
    if (found instanceof List<?> history) {
      return history.stream()
          .map(Output.class::cast)
          .map(output -> new Found(output.source(), Value.of(output.value())))
          .toList();
    }
    return found == null ? List.of() : List.of(new Found(null, Value.of(found)));
  }
}
