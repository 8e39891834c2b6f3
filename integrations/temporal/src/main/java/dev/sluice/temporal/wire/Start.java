package dev.sluice.temporal.wire;

import dev.sluice.graph.Graph;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/**
 * The first argument of every execution of a run. The second is the input as a {@link Value} or,
 * once the run has continued as new, a {@link Checkpoint}.
 *
 * @param graph what the run follows to its end, whatever is deployed later
 * @param keySecret what idempotency keys are made from
 * @param pauseSecret what pause ids are made from, since Temporal's own random ids are predictable
 */
public record Start(
    String id,
    Instant startedAt,
    Graph graph,
    UUID keySecret,
    UUID pauseSecret,
    String inputHash,
    Settings settings) {

  /** The options that steer the workflow. A run keeps them, or its replay would differ. */
  public record Settings(
      Duration heartbeatTimeout, int maxCrashes, Duration resumeWindow, int eventsPerExecution) {}
}
