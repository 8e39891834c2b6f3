package dev.sluice.temporal.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.sluice.scheduler.Verdicts;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of an activity. A node that throws is an answer too: only Sluice retries it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "answer")
public sealed interface Answer {
  /** The node gave its output; a router comes with {@link Routed}, or what its accessor threw. */
  @JsonTypeName("returned")
  record Returned(Value output, @Nullable Answer route) implements Answer {}

  /** The node gave a question that somebody must answer. */
  @JsonTypeName("asked")
  record Asked(Value question) implements Answer {}

  /** The node or an accessor threw. */
  @JsonTypeName("threw")
  record Threw(Fault fault) implements Answer {}

  /** The attempt reached its deadline. */
  @JsonTypeName("timed out")
  record TimedOut() implements Answer {}

  /** The worker is closing, and gave the attempt up before or after the node was called. */
  @JsonTypeName("cut off")
  record CutOff(boolean called) implements Answer {}

  /** The worker's code cannot run the call, and did not try. */
  @JsonTypeName("held")
  record Held(String reason) implements Answer {}

  /** The routes that an output takes in the run's graph. */
  @JsonTypeName("routed")
  record Routed(String label, List<Integer> routes) implements Answer, Verdicts.Choice {}

  /** The items of a mapped node. */
  @JsonTypeName("items")
  record Items(List<Value> items) implements Answer {}

  /** The {@link Fault#rulings} on an exception that the workflow raised. */
  @JsonTypeName("ruled")
  record Ruled(Map<String, Fault.Ruling> rulings) implements Answer {}

  /** A worker could run the call that was checked. */
  @JsonTypeName("ready")
  record Ready() implements Answer {}
}
