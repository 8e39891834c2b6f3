package dev.sluice;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The settings that engines share. It is immutable; start from {@link #defaults}. */
public final class EngineOptions {
  private static final EngineOptions DEFAULTS = new EngineOptions();

  // Set only on a fresh copy, before it is returned.
  private @Nullable Executor executor;
  private @Nullable ContextCarrier contextCarrier;
  private @Nullable Timekeeper timekeeper;
  private int finishedRunsKept = 10_000;
  private int maxNodesAtWork = 10_000;
  private Duration waitForCapacity = Duration.ofSeconds(10);

  private EngineOptions() {}

  /** Returns the options of an engine that was given none. */
  public static EngineOptions defaults() {
    return DEFAULTS;
  }

  private EngineOptions copy() {
    EngineOptions copy = new EngineOptions();
    copy.executor = executor;
    copy.contextCarrier = contextCarrier;
    copy.timekeeper = timekeeper;
    copy.finishedRunsKept = finishedRunsKept;
    copy.maxNodesAtWork = maxNodesAtWork;
    copy.waitForCapacity = waitForCapacity;
    return copy;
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
    EngineOptions copy = copy();
    copy.executor = requireNonNull(executor, "executor");
    return copy;
  }

  /** Carries thread-locals into nodes that run on other threads. By default none are carried. */
  public EngineOptions withContextCarrier(ContextCarrier carrier) {
    EngineOptions copy = copy();
    copy.contextCarrier = requireNonNull(carrier, "carrier");
    return copy;
  }

  /** Replaces the system's clock and timers. */
  public EngineOptions withTimekeeper(Timekeeper timekeeper) {
    EngineOptions copy = copy();
    copy.timekeeper = requireNonNull(timekeeper, "timekeeper");
    return copy;
  }

  /**
   * Sets how many of the latest finished runs the in-memory engine keeps. The default is 10,000.
   */
  public EngineOptions withFinishedRunsKept(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("count must not be negative, but is " + count);
    }
    EngineOptions copy = copy();
    copy.finishedRunsKept = count;
    return copy;
  }

  /**
   * Sets when the engine pushes back. While this many nodes are on its threads or queued for them,
   * those that timed out and have not returned included, a new run waits for room for up to {@code
   * wait} and is then refused with {@link EngineBusyException}. The defaults are 10,000 and 10
   * seconds. Runs in a delay or a pause do not count, and runs under way are never held back.
   */
  public EngineOptions withMaxNodesAtWork(int nodes, Duration wait) {
    if (nodes < 1 || wait.isNegative()) {
      throw new IllegalArgumentException(
          "the limit must be positive and the wait not negative, but they are "
              + nodes
              + " and "
              + wait);
    }
    EngineOptions copy = copy();
    copy.maxNodesAtWork = nodes;
    copy.waitForCapacity = wait;
    return copy;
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

  /** Returns the limit that {@link #withMaxNodesAtWork} set, or its default. */
  public int maxNodesAtWork() {
    return maxNodesAtWork;
  }

  /** Returns the wait that {@link #withMaxNodesAtWork} set, or its default. */
  public Duration waitForCapacity() {
    return waitForCapacity;
  }
}
