package dev.sluice.spring;

import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code sluice.*} properties.
 *
 * @param engine Where runs are kept. Unset, they are kept in memory and a workflow that can pause
 *     is refused.
 * @param shutdownGrace How long a shutdown lets the work in progress go on.
 */
@ConfigurationProperties("sluice")
public record SluiceProperties(
    @Nullable EngineKind engine,
    @DefaultValue("20s") Duration shutdownGrace,
    @DefaultValue Memory memory,
    @DefaultValue Sqlite sqlite,
    @DefaultValue Jdbc jdbc,
    @DefaultValue Temporal temporal,
    @DefaultValue Console console,
    @DefaultValue Telemetry telemetry) {

  /** The engines to choose from. */
  public enum EngineKind {
    /** On the heap: a restart loses every run. */
    MEMORY,
    /** In a file, for one process. */
    SQLITE,
    /** In the application's {@code DataSource}, for any number of replicas. */
    POSTGRES,
    /** On Temporal, through the application's {@code WorkflowClient}. */
    TEMPORAL
  }

  /**
   * For the in-memory engine.
   *
   * @param finishedRunsKept How many of the latest finished runs are kept. The default is 10,000.
   */
  public record Memory(@Nullable Integer finishedRunsKept) {}

  /**
   * For SQLite.
   *
   * @param file The database file, which is created if need be.
   */
  public record Sqlite(@DefaultValue("sluice.db") String file) {}

  /**
   * For SQLite and PostgreSQL.
   *
   * @param lease How long a replica may be silent before the others take over its runs. The default
   *     is 15s.
   * @param pollInterval How often to look for expired pauses and for runs to take over. The default
   *     is 250ms.
   * @param maxCrashes How many crashes in one attempt fail its run. The default is 5.
   */
  public record Jdbc(
      @Nullable Duration lease, @Nullable Duration pollInterval, @Nullable Integer maxCrashes) {}

  /**
   * For sluice-opentelemetry.
   *
   * @param values Whether spans hold inputs, outputs and the messages of exceptions.
   */
  public record Telemetry(@DefaultValue("false") boolean values) {}

  /**
   * For sluice-console.
   *
   * @param enabled Whether to start the web console. Whoever has its link can start and answer
   *     runs.
   * @param port The port of the console, or 0 for any that is free.
   * @param address The address to listen on. The default is loopback.
   * @param publicUri Where browsers reach the console, if that is through a proxy.
   * @param token The token in the link. By default it is random, and the link is logged.
   */
  public record Console(
      @DefaultValue("false") boolean enabled,
      @DefaultValue("0") int port,
      @Nullable InetAddress address,
      @Nullable URI publicUri,
      @Nullable String token) {}

  /**
   * For sluice-temporal.
   *
   * @param taskQueue The task queue, which must be Sluice's own.
   * @param clientOnly Whether to leave the nodes to the workers of other processes.
   */
  public record Temporal(@Nullable String taskQueue, @DefaultValue("false") boolean clientOnly) {}
}
