package dev.sluice.scheduler;

import dev.sluice.Failure;
import java.time.Duration;

/**
 * What the {@link Scheduler} asks its driver to do. A visit has one effect under way at a time. The
 * driver notes each request and answers later, never from within it.
 */
public interface Effects {
  /** Runs an attempt under the node's timeout. It succeeds, asks, fails or times out. */
  void call(Visit visit);

  /** Runs the fallback method for a failed item. It succeeds or fails. */
  void fallBack(Visit item, Failure failure);

  /** Fires a timer after {@code wait}. */
  void setTimer(Visit visit, Duration wait);

  /** Opens a pause, which succeeds with its reply, or fires a timer when it expires. */
  void pause(Visit visit);

  /**
   * Drops whatever effect the visit has under way; nothing more may be reported of it.
   *
   * @param mayRunAgain whether the same work may be taken up again, and so must not overlap with an
   *     attempt that ignores being stopped
   */
  void stop(Visit visit, boolean mayRunAgain);
}
