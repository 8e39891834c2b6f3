package dev.sluice.scheduler;

import dev.sluice.Failure;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears the decisions of the {@link Scheduler} that ask for no effect. */
public class Observer {
  /** Hears nothing. */
  public static final Observer NONE = new Observer();

  /** For subclasses. */
  protected Observer() {}

  /** An attempt of a node or of a subflow begins. */
  public void started(Visit visit) {}

  /** A node begins to wait out its delay. */
  public void delayed(Visit visit, Duration delay) {}

  /** A node or an item has its output. */
  public void succeeded(Visit visit, @Nullable Object output) {}

  /** An attempt failed; {@code retryIn} is null where it was the last. */
  public void failed(Visit visit, Failure failure, @Nullable Duration retryIn) {}

  /** An attempt or a pause is given up. */
  public void cancelled(Visit visit) {}

  /** A router chose. */
  public void routed(Visit visit, Verdicts.Choice choice, List<String> to) {}

  /** A value arrived at a loop node that has used up its visits. */
  public void loopLimitReached(Visit visit, int max) {}

  /** A pause expired. */
  public void expired(Visit visit) {}
}
