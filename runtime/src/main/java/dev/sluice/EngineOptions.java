package dev.sluice;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The settings that engines share. It is immutable; start from {@link #defaults}. */
public final class EngineOptions {
  private static final EngineOptions DEFAULTS = new EngineOptions(null, null, null, 10_000);

  private final @Nullable Executor executor;
  private final @Nullable ContextCarrier contextCarrier;
  private final @Nullable Timekeeper timekeeper;
  private final int finishedRunsKept;

  private EngineOptions(
      @Nullable Executor executor,
      @Nullable ContextCarrier contextCarrier,
      @Nullable Timekeeper timekeeper,
      int finishedRunsKept) {
    this.executor = executor;
    this.contextCarrier = contextCarrier;
    this.timekeeper = timekeeper;
    this.finishedRunsKept = finishedRunsKept;
  }

  /** Returns the options of an engine that was given none. */
  public static EngineOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Runs the nodes that need a thread on your executor, which the engine never shuts down. By
   * default each gets a virtual thread on Java 21 and later, and a pooled daemon thread before
   * that.
   *
   * <p>A small or saturated executor slows runs but never deadlocks them: a thread that waits for a
   * run whose nodes are all stuck in the queue has a spare thread stand in for it. Time in the
   * queue counts against a {@link Timeout}. A task that is rejected is offered again, unless the
   * executor has shut down, which fails the node.
   */
  public EngineOptions withExecutor(Executor executor) {
    return new EngineOptions(
        requireNonNull(executor), contextCarrier, timekeeper, finishedRunsKept);
  }

  /** Carries thread-locals into nodes that run on other threads. By default none are carried. */
  public EngineOptions withContextCarrier(ContextCarrier carrier) {
    return new EngineOptions(executor, requireNonNull(carrier), timekeeper, finishedRunsKept);
  }

  /** Replaces the system's clock and timers. */
  public EngineOptions withTimekeeper(Timekeeper timekeeper) {
    return new EngineOptions(
        executor, contextCarrier, requireNonNull(timekeeper), finishedRunsKept);
  }

  /**
   * Sets how many of the latest finished runs the in-memory engine keeps. The default is 10,000.
   */
  public EngineOptions withFinishedRunsKept(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("count must not be negative, but is " + count);
    }
    return new EngineOptions(executor, contextCarrier, timekeeper, count);
  }

  /** Returns what {@link #withExecutor} set. */
  public Optional<Executor> executor() {
    return Optional.ofNullable(executor);
  }

  /** Returns what {@link #withContextCarrier} set. */
  public Optional<ContextCarrier> contextCarrier() {
    return Optional.ofNullable(contextCarrier);
  }

  /** Returns what {@link #withTimekeeper} set. */
  public Optional<Timekeeper> timekeeper() {
    return Optional.ofNullable(timekeeper);
  }

  /** Returns what {@link #withFinishedRunsKept} set, or its default. */
  public int finishedRunsKept() {
    return finishedRunsKept;
  }
}
