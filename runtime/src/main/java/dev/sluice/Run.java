package dev.sluice;

import dev.sluice.graph.Graph;
import java.time.Instant;
import java.util.List;

/**
 * An immutable snapshot of one run of a workflow.
 *
 * @param <R> the result, {@code Void} if there is none
 */
public interface Run<R> {
  /** Where a run stands. */
  enum Status {
    /** A node is running, or will be once a wait is over. Pauses may be open beside it. */
    RUNNING,
    /** Only replies are awaited. */
    PAUSED,
    /** The run ended with its result. */
    COMPLETED,
    /** The run ended with a failure, and can be resumed. */
    FAILED,
    /** The run was cancelled. */
    CANCELLED;

    /** Returns whether a run with this status has ended. */
    public boolean isFinished() {
      return this != RUNNING && this != PAUSED;
    }
  }

  /** Returns the id, which is unique within the workflow. */
  String id();

  /** Returns the name of the workflow, as {@link Graph#name} gives it. */
  String workflow();

  /** Returns when the run was accepted. */
  Instant startedAt();

  /** Returns where the run stands. */
  Status status();

  /**
   * Returns the result, which is {@code null} only for {@code Void} or where a node returned that.
   *
   * @throws IllegalStateException if the run has not completed; its cause is the exception of a run
   *     that failed
   */
  R result();

  /**
   * Returns why the run failed.
   *
   * @throws IllegalStateException if it has not
   */
  Failure failure();

  /** Returns the open pauses, in the order that they opened. */
  List<OpenPause> pauses();
}
