package dev.sluice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that happened in a run. */
public sealed interface RunEvent {
  /** Returns the name of the workflow. */
  String workflow();

  /** Returns the id of the run. */
  String runId();

  /**
   * Where in a run something happened.
   *
   * @param node the node; inside a child, its path, such as {@code section/draft}
   * @param item the index of the item in each enclosing {@link Each}, outermost first
   * @param visit which visit to the node, from 1
   * @param attempt which attempt of that visit, from 1
   */
  record Site(
      String workflow, String runId, String node, List<Integer> item, int visit, int attempt) {}

  /** An event at one node. */
  sealed interface AtNode extends RunEvent {
    /** Returns where it happened. */
    Site site();

    @Override
    default String workflow() {
      return site().workflow();
    }

    @Override
    default String runId() {
      return site().runId();
    }

    /** Returns {@link Site#node}. */
    default String node() {
      return site().node();
    }

    /** Returns {@link Site#item}. */
    default List<Integer> item() {
      return site().item();
    }

    /** Returns {@link Site#attempt}. */
    default int attempt() {
      return site().attempt();
    }
  }

  /** A run was accepted. */
  record RunStarted(String workflow, String runId, @Nullable Object input) implements RunEvent {}

  /** A failed run goes on. */
  record RunResumed(String workflow, String runId) implements RunEvent {}

  /** A run completed, failed or was cancelled. */
  record RunEnded(Run<?> run) implements RunEvent {
    @Override
    public String workflow() {
      return run.workflow();
    }

    @Override
    public String runId() {
      return run.id();
    }
  }

  /** A node waits out its {@link Delay}. */
  record Delayed(Site site, Duration delay) implements AtNode {}

  /** An attempt began. An {@link Each} node reports one for each item, and none for the list. */
  record NodeStarted(Site site) implements AtNode {}

  /** A node or an item has its output, which for a pause is the reply. */
  record NodeSucceeded(Site site, @Nullable Object output) implements AtNode {}

  /**
   * An attempt failed or timed out.
   *
   * @param retryIn the wait before the next attempt, if there will be one
   */
  record AttemptFailed(Site site, Failure failure, Optional<Duration> retryIn) implements AtNode {
    /** Returns whether it met its own timeout, as opposed to one of a node inside it. */
    public boolean timedOut() {
      return failure.type().equals(NodeTimeoutException.class.getName())
          && failure.node().equals(site.node());
    }
  }

  /** An attempt or a pause was given up, because the run or its branch was stopped. */
  record NodeCancelled(Site site) implements AtNode {}

  /** A node called {@link NodeContext#emit}. */
  record Emitted(Site site, Object value) implements AtNode {}

  /**
   * A router chose.
   *
   * @param label the label as text, or the simple name of a sealed subtype
   * @param to the chosen nodes by name, not path; or {@link Route#END} or {@link Route#FAIL}
   */
  record Routed(Site site, String label, List<String> to, boolean byDefault) implements AtNode {}

  /** A value arrived at a {@link Loop} node that had used up its visits. */
  record LoopLimitReached(Site site, int max) implements AtNode {}

  /** A pause opened. It can be answered from here on. */
  record Paused(Site site, OpenPause pause) implements AtNode {}

  /** A pause expired. */
  record PauseExpired(Site site) implements AtNode {}
}
