package dev.sluice;

import java.time.Instant;
import java.util.List;

/** An engine that stores what happened in its runs. */
public interface RunHistory {
  /**
   * Returns a page of what happened in a run, oldest first.
   *
   * @param page gives the cursor, and the limit in stored steps, each of which has a few entries
   * @throws UnknownRunException if the workflow has no such run
   */
  Page<Entry> history(String workflow, String runId, Query page);

  /**
   * One thing that happened.
   *
   * @param node the path of the node; empty where it happened to the run as a whole
   * @param detail text that depends on the kind, and may be empty
   */
  record Entry(
      Instant at, Kind kind, String node, List<Integer> item, int attempt, String detail) {}

  /** The kinds of entry, each with what its detail is. They follow the {@link RunEvent} types. */
  enum Kind {
    /** The input, as JSON. */
    RUN_STARTED,
    /** Nothing. */
    RUN_RESUMED,
    /** The status. */
    RUN_ENDED,
    /** The delay. */
    DELAYED,
    /** Nothing. */
    NODE_STARTED,
    /** The output as JSON, for a node that gave one itself. */
    NODE_SUCCEEDED,
    /** The stack trace. */
    ATTEMPT_FAILED,
    /** The wait before the next attempt. */
    RETRY_PLANNED,
    /** Nothing. */
    NODE_CANCELLED,
    /** The label. */
    ROUTED,
    /** The bound. */
    LOOP_LIMIT_REACHED,
    /** The question, as JSON. */
    PAUSED,
    /** Nothing. */
    PAUSE_EXPIRED
  }
}
