package dev.sluice;

/**
 * Hears what happens in runs.
 *
 * <p>The events of one run come one at a time and in order, on the thread that is moving the run,
 * before the method that waits for the run returns. So a slow listener slows that run, and no
 * other. Events of different runs may come at once. What a listener throws is logged and changes
 * nothing.
 *
 * <p>A listener holds its run, and may call back into it; such a call returns without waiting for
 * the run, which goes on once the listener has returned. To answer or cancel another run that is
 * under way, use another thread: two runs whose listeners wait for each other would wait for ever.
 */
@FunctionalInterface
public interface RunListener {
  /** Receives one event. */
  void onEvent(RunEvent event);

  /**
   * Says, after a run's events, that this engine has no work under way for it: the run has paused,
   * has ended, or was let go of for another engine. It may be said more than once.
   */
  default void onIdle(String workflow, String runId) {}
}
