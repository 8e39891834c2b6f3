package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.ContextCarrier;
import dev.sluice.EngineOptions;
import dev.sluice.NodeInterceptor;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.Timekeeper;
import dev.sluice.attempt.Threads;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the runs of one engine share: its clock, its threads and its listeners. */
public final class Services {
  private final @Nullable Timekeeper customTime;
  final Capacity capacity;
  final @Nullable ContextCarrier carrier;
  final @Nullable BorrowedExecutor borrowed;
  // Replaced whole, so that a step reads it without a lock.
  volatile List<RunListener> listeners = List.of();
  volatile @Nullable NodeInterceptor interceptor;

  /** Sets up an engine's services. */
  public Services(EngineOptions options) {
    this.customTime = options.timekeeper().orElse(null);
    this.capacity = new Capacity(options);
    this.carrier = options.contextCarrier().orElse(null);
    this.borrowed =
        options.executor().isPresent() ? new BorrowedExecutor(options.executor().get()) : null;
  }

  /** Returns the engine's clock. */
  public Timekeeper time() {
    return customTime == null ? Threads.systemTime() : customTime;
  }

  /** Returns what holds new runs back. */
  public Capacity capacity() {
    return capacity;
  }

  /** Adds a listener for every run. */
  public synchronized void addListener(RunListener listener) {
    listeners = with(listeners, listener);
  }

  /** Adds an interceptor inside the others. */
  public synchronized void addInterceptor(NodeInterceptor added) {
    requireNonNull(added, "interceptor");
    NodeInterceptor outer = interceptor;
    interceptor =
        outer == null
            ? added
            : (site, call) -> outer.intercept(site, () -> added.intercept(site, call));
  }

  /** Calls a node's method through the interceptors. */
  public @Nullable Object intercept(RunEvent.Site site, NodeInterceptor.Call call)
      throws Throwable {
    NodeInterceptor all = interceptor;
    return all == null ? call.proceed() : all.intercept(site, call);
  }

  /** Returns the listeners with one more. */
  public static List<RunListener> with(List<RunListener> listeners, RunListener added) {
    List<RunListener> all = new ArrayList<>(listeners);
    all.add(requireNonNull(added, "listener"));
    return List.copyOf(all);
  }
}
