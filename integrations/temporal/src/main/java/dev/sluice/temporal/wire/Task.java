package dev.sluice.temporal.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.Read;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The input of an activity. Each is answered with an {@link Answer}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "task")
public sealed interface Task {
  /**
   * Runs one attempt of a node, or the fallback of an item.
   *
   * @param ticket a number that is higher for every later call of the run
   * @param previous null if the run's graph says that the node does not take it
   * @param routes the labels of each route in the run's graph
   */
  @JsonTypeName("call")
  record Call(
      String node,
      String runId,
      long ticket,
      int visit,
      int attempt,
      List<Integer> item,
      String idempotencyKey,
      Kind kind,
      @Nullable Duration timeout,
      boolean overlap,
      @Nullable Value previous,
      List<Reading> reads,
      Map<String, Value> steps,
      List<List<String>> routes,
      @Nullable Fault fallingBackFrom)
      implements Task {}

  /** Succeeds, after any number of Temporal's own retries, once a worker could run the call. */
  @JsonTypeName("check")
  record Check(Call call) implements Task {}

  /** Routes an output that no call of its node gave: a reply, or the result of items or a child. */
  @JsonTypeName("route")
  record Route(String node, Value output, List<List<String>> routes) implements Task {}

  /** Takes the items of a mapped node from the output before it. */
  @JsonTypeName("split")
  record Split(String node, Value previous) implements Task {}

  /** Rules on an exception that the workflow raised. */
  @JsonTypeName("rule")
  record Rule(Fault fault) implements Task {}

  /** What a node is to the run, which today's code must agree with. */
  record Kind(boolean mapped, boolean pauses, boolean subflow, boolean routes) {
    /** Returns the kind of a node. */
    public static Kind of(GraphNode node) {
      return new Kind(
          node.each().isPresent(),
          node.pause().isPresent(),
          node.child().isPresent(),
          !labelsOf(node, Edge.Kind.DEFAULT).isEmpty());
    }
  }

  /** What one annotated parameter gets: every output of a history, or else one at most. */
  record Reading(Read.Kind kind, List<String> sources, List<Found> found) {}

  /** An output, with its source where that is a history. */
  record Found(@Nullable String source, Value value) {}

  /** Returns the labels of each of a node's edges of one kind. */
  static List<List<String>> labelsOf(GraphNode node, Edge.Kind kind) {
    return node.edges().stream().filter(edge -> edge.kind() == kind).map(Edge::labels).toList();
  }
}
