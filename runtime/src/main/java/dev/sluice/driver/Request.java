package dev.sluice.driver;

import dev.sluice.Run;
import dev.sluice.RunListener;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One caller's taking a run further. */
public final class Request {
  /** The request of an engine that acts for a caller elsewhere. */
  public static final Request OF_ENGINE = new Request(List.of(), null, false);

  final List<RunListener> listeners;
  final @Nullable UnaryOperator<Runnable> context;
  private final boolean waits;

  /** The run at the stop that the caller waited for. Another may have moved it on since. */
  @Nullable Run<?> stop;

  /** Another that waits for the same stop. */
  @Nullable Request next;

  /**
   * Captures this thread's context. That can throw, so it comes before a run is touched.
   *
   * @param listeners those of the runner that was called
   */
  public Request(Services services, List<RunListener> listeners, boolean waits) {
    this(listeners, services.carrier == null ? null : services.carrier.capture(), waits);
  }

  Request(List<RunListener> listeners, @Nullable UnaryOperator<Runnable> context, boolean waits) {
    this.listeners = listeners;
    this.context = context;
    this.waits = waits;
  }

  /** Returns whether the caller stays until the run stops. */
  public boolean waits() {
    return waits;
  }

  /** Returns the run as the caller is to see it. */
  public Run<?> answer(Ledger run) {
    return stop == null ? run.snapshot() : stop;
  }
}
