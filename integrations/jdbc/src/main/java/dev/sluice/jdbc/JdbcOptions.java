package dev.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import dev.sluice.Codec;
import dev.sluice.EngineOptions;
import dev.sluice.graph.Durations;
import dev.sluice.values.ValueOptions;
import java.time.Duration;
import java.util.function.Consumer;

/** The settings of a {@link JdbcEngine}. It is immutable; start from {@link #defaults}. */
public final class JdbcOptions {
  private static final JdbcOptions DEFAULTS = new JdbcOptions();

  // Set only on a fresh copy, before it is returned.
  EngineOptions engine = EngineOptions.defaults();
  ValueOptions values = ValueOptions.defaults();
  Duration lease = Duration.ofSeconds(15);
  Duration pollInterval = Duration.ofMillis(250);
  Duration closeGrace = Duration.ofSeconds(20);
  int maxCrashes = 5;
  boolean recoversAtOnce = true;

  private JdbcOptions() {}

  /** Returns the options of an engine that was given none. */
  public static JdbcOptions defaults() {
    return DEFAULTS;
  }

  private JdbcOptions with(Consumer<JdbcOptions> change) {
    JdbcOptions copy = new JdbcOptions();
    copy.engine = engine;
    copy.values = values;
    copy.lease = lease;
    copy.pollInterval = pollInterval;
    copy.closeGrace = closeGrace;
    copy.maxCrashes = maxCrashes;
    copy.recoversAtOnce = recoversAtOnce;
    change.accept(copy);
    return copy;
  }

  /** Sets the executor, the context carrier and the clock. */
  public JdbcOptions withEngine(EngineOptions options) {
    return with(copy -> copy.engine = requireNonNull(options, "options"));
  }

  /** Sets how values are stored: codecs, upgrades, a mapper of your own, and the size limit. */
  public JdbcOptions withValues(ValueOptions options) {
    return with(copy -> copy.values = requireNonNull(options, "options"));
  }

  /** Adds a codec to the {@linkplain #withValues options for values}. */
  public <T> JdbcOptions withCodec(Class<T> type, Codec<T> codec) {
    return withValues(values.withCodec(type, codec));
  }

  /**
   * Sets how long a PostgreSQL replica may be silent before the others take over its runs. The
   * default is 15 seconds. Keep it above your longest pause for garbage collection.
   */
  public JdbcOptions withLease(Duration length) {
    return with(copy -> copy.lease = atLeast(Duration.ofMillis(100), length, "a lease"));
  }

  /**
   * Sets how often the engine looks for expired pauses, for runs to take over, and for replies that
   * came in at another replica. The default is 250 milliseconds.
   */
  public JdbcOptions withPollInterval(Duration interval) {
    return with(
        copy -> copy.pollInterval = atLeast(Duration.ofMillis(1), interval, "a poll interval"));
  }

  /**
   * Sets how long {@link JdbcEngine#close} lets running nodes finish. The default is 20 seconds.
   */
  public JdbcOptions withCloseGrace(Duration grace) {
    return with(copy -> copy.closeGrace = atLeast(Duration.ZERO, grace, "a grace period"));
  }

  /**
   * Sets how many crashes in one attempt of a node fail its run with a {@link
   * dev.sluice.RecoveryLimitException}. The default is 5.
   */
  public JdbcOptions withMaxCrashes(int crashes) {
    if (crashes < 2) {
      throw new IllegalArgumentException(
          "a run must be allowed at least 2 crashes, not " + crashes);
    }
    return with(copy -> copy.maxCrashes = crashes);
  }

  /**
   * Leaves unfinished runs alone until {@link JdbcEngine#startRecovery}, for an application that
   * must be ready first. By default a workflow's runs are taken up as soon as its runner is
   * created.
   */
  public JdbcOptions withRecoveryDeferred() {
    return with(copy -> copy.recoversAtOnce = false);
  }

  private static Duration atLeast(Duration least, Duration given, String what) {
    if (given.compareTo(least) < 0 || given.toDays() > 365) {
      throw new IllegalArgumentException(
          what + " must be from " + Durations.format(least) + " to a year, but is " + given);
    }
    return given;
  }
}
