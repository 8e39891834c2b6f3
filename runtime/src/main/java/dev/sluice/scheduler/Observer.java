package dev.sluice.scheduler;

import dev.sluice.Failure;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears the decisions of the {@link Scheduler} that ask for no effect. */
public interface Observer {
  /** Hears nothing. */
  Observer NONE = new Observer() {};

  /** An attempt of a node or of a subflow begins. */
  default void started(Visit visit) {}

  /** A node begins to wait out its delay. */
  default void delayed(Visit visit, Duration delay) {}

  /** A node or an item has its output. */
  default void succeeded(Visit visit, @Nullable Object output) {}

  /** An attempt failed; {@code retryIn} is null where it was the last. */
  default void failed(Visit visit, Failure failure, @Nullable Duration retryIn) {}

  /** An attempt or a pause is given up. */
  default void cancelled(Visit visit) {}

  /** A router chose. */
  default void routed(Visit visit, Verdicts.Choice choice, List<String> to) {}

  /** A value arrived at a loop node that has used up its visits. */
  default void loopLimitReached(Visit visit, int max) {}

  /** A pause expired. */
  default void expired(Visit visit) {}
}
