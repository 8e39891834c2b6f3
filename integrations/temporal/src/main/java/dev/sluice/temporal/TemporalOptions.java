package dev.sluice.temporal;

import static java.util.Objects.requireNonNull;

import dev.sluice.Codec;
import dev.sluice.Run;
import dev.sluice.Timekeeper;
import dev.sluice.attempt.Threads;
import dev.sluice.graph.Durations;
import dev.sluice.values.ValueOptions;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * The settings of a {@link TemporalEngine}. It is immutable; start from {@link #defaults}. A run
 * keeps the heartbeat timeout, the crash limit, the resume window and the events per execution of
 * the engine that started it.
 */
public final class TemporalOptions {
  private static final TemporalOptions DEFAULTS = new TemporalOptions();

  // Set only on a fresh copy, before it is returned.
  ValueOptions values = ValueOptions.defaults();
  WorkerOptions worker = WorkerOptions.getDefaultInstance();
  WorkerFactoryOptions workerFactory = WorkerFactoryOptions.getDefaultInstance();
  Timekeeper time = Threads.systemTime();
  Duration heartbeatInterval = Duration.ofSeconds(2);
  Duration heartbeatTimeout = Duration.ofSeconds(15);
  Duration closeGrace = Duration.ofSeconds(20);
  Duration resumeWindow = Duration.ofDays(7);
  int maxCrashes = 5;
  int eventsPerExecution = 4_000;
  boolean pollsAtOnce = true;

  private TemporalOptions() {}

  /** Returns the options of an engine that was given none. */
  public static TemporalOptions defaults() {
    return DEFAULTS;
  }

  private TemporalOptions with(Consumer<TemporalOptions> change) {
    TemporalOptions copy = new TemporalOptions();
    copy.values = values;
    copy.worker = worker;
    copy.workerFactory = workerFactory;
    copy.time = time;
    copy.heartbeatInterval = heartbeatInterval;
    copy.heartbeatTimeout = heartbeatTimeout;
    copy.closeGrace = closeGrace;
    copy.resumeWindow = resumeWindow;
    copy.maxCrashes = maxCrashes;
    copy.eventsPerExecution = eventsPerExecution;
    copy.pollsAtOnce = pollsAtOnce;
    change.accept(copy);
    return copy;
  }

  /** Sets how values are written: codecs, and a mapper of your own. */
  public TemporalOptions withValues(ValueOptions options) {
    return with(copy -> copy.values = requireNonNull(options, "options"));
  }

  /** Adds a codec to the {@linkplain #withValues options for values}. */
  public <T> TemporalOptions withCodec(Class<T> type, Codec<T> codec) {
    return withValues(values.withCodec(type, codec));
  }

  /** Sets the options of Temporal's worker, such as how many nodes it runs at once. */
  public TemporalOptions withWorker(WorkerOptions options) {
    return with(copy -> copy.worker = requireNonNull(options, "options"));
  }

  /** Sets the options of Temporal's worker factory, such as its interceptors and its cache. */
  public TemporalOptions withWorkerFactory(WorkerFactoryOptions options) {
    return with(copy -> copy.workerFactory = requireNonNull(options, "options"));
  }

  /**
   * Sets how a running node keeps in touch with Temporal.
   *
   * @param interval how often, and so how soon a cancel reaches it; by default 2 seconds
   * @param timeout the silence after which its worker counts as lost; by default 15 seconds. Keep
   *     it above your longest pause for garbage collection.
   */
  public TemporalOptions withHeartbeat(Duration interval, Duration timeout) {
    within(Duration.ofMillis(10), interval, "a heartbeat interval");
    within(interval.multipliedBy(3), timeout, "with that interval, a heartbeat timeout");
    return with(
        copy -> {
          copy.heartbeatInterval = interval;
          copy.heartbeatTimeout = timeout;
        });
  }

  /**
   * Sets how long {@link TemporalEngine#close} lets running nodes finish. The default is 20
   * seconds.
   */
  public TemporalOptions withCloseGrace(Duration grace) {
    return with(copy -> copy.closeGrace = within(Duration.ZERO, grace, "a grace period"));
  }

  /**
   * Sets how long a failed run can be resumed. Its execution stays open for that time, and then
   * closes as failed; with zero, at once. The default is 7 days.
   */
  public TemporalOptions withResumeWindow(Duration window) {
    return with(copy -> copy.resumeWindow = within(Duration.ZERO, window, "a resume window"));
  }

  /**
   * Sets how many lost workers in one attempt of a node fail its run with a {@link
   * dev.sluice.RecoveryLimitException}. The default is 5.
   */
  public TemporalOptions withMaxCrashes(int crashes) {
    if (crashes < 1) {
      throw new IllegalArgumentException("crashes must be positive, not " + crashes);
    }
    return with(copy -> copy.maxCrashes = crashes);
  }

  /**
   * Sets after how many history events a run continues as new, from 20 to 10,000. The default is
   * 4,000, which is about 650 calls.
   */
  public TemporalOptions withEventsPerExecution(int events) {
    if (events < 20 || events > 10_000) {
      throw new IllegalArgumentException("events must be from 20 to 10000, not " + events);
    }
    return with(copy -> copy.eventsPerExecution = events);
  }

  /**
   * Leaves the task queue alone until {@link TemporalEngine#startRecovery}, or until a method waits
   * for a run, for an application that must be ready first. By default the engine polls from when
   * its first workflow is registered.
   */
  public TemporalOptions withRecoveryDeferred() {
    return with(copy -> copy.pollsAtOnce = false);
  }

  /** Sets the clock of deadlines and of {@link Run#startedAt}. Timers are the server's. */
  TemporalOptions withTimekeeper(Timekeeper timekeeper) {
    return with(copy -> copy.time = timekeeper);
  }

  private static Duration within(Duration least, Duration given, String what) {
    if (given.compareTo(least) < 0 || given.toDays() > 3650) {
      throw new IllegalArgumentException(
          what + " must be from " + Durations.format(least) + " to ten years, but is " + given);
    }
    return given;
  }
}
