package dev.sluice.temporal.workflow;

import io.temporal.workflow.Workflow;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** What has happened and the scheduler is still to hear. One thread takes it in, step by step. */
final class Inbox {
  private final Queue<Runnable> steps = new ArrayDeque<>();

  /**
   * Whether Temporal has asked the run to stop, which also ends a step that waits for a verdict.
   */
  boolean cancelRequested;

  void add(Runnable step) {
    steps.add(step);
  }

  @Nullable Runnable poll() {
    return steps.poll();
  }

  boolean isEmpty() {
    return steps.isEmpty();
  }

  void await() {
    Workflow.await(() -> !isEmpty());
  }
}
