package dev.sluice.driver;

import dev.sluice.Run;
import dev.sluice.scheduler.Scheduler;
import java.util.UUID;

/**
 * The engine's record of one run. The run calls it under its lock, but for {@link #id} and {@link
 * #secret}.
 */
public interface Ledger {
  /** Returns the id of the run. */
  String id();

  /** Returns the random number that the run's idempotency keys are made from. */
  UUID secret();

  /** Returns whether other threads can find the run, to answer it or to cancel it. */
  boolean isListed();

  /** A pause opened in the step that is about to be committed. */
  void pauseOpened(LivePause pause);

  /** A pause closed in the step that is about to be committed. */
  void pauseClosed(LivePause pause);

  /**
   * Records a step. Nothing that follows from the step starts, or is reported, before this returns.
   *
   * @throws RunLostException if the step was not recorded
   */
  void commit(Scheduler scheduler, Run.Status status);

  /**
   * Ends a step that another follows at once, so that the next {@link #commit} may record both.
   *
   * @throws RunLostException if it tried to record the step, and could not
   */
  default void endStep(Scheduler scheduler) {}

  /** The run has stopped, and its listeners have been told. */
  void stopped();

  /** The execution has let go of the run, and will commit nothing more. */
  default void lost() {}

  /** Returns the run as of the last commit. It may be called from any thread. */
  Run<?> snapshot();
}
