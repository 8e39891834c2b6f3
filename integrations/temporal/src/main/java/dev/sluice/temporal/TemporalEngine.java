package dev.sluice.temporal;

import static java.util.Objects.requireNonNull;

import dev.sluice.NodeInterceptor;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.StorageException;
import dev.sluice.spi.Host;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import dev.sluice.temporal.activity.Deployed;
import dev.sluice.values.ValueFormats;
import io.temporal.client.WorkflowClient;
import java.util.List;
import java.util.TreeMap;

/**
 * An engine whose runs are Temporal workflows. Each attempt of a node is an activity, each wait a
 * timer and each reply an update.
 *
 * <pre>{@code
 * try (Engine engine = TemporalEngine.create(client, "refunds")) {
 *   RefundFlow flow = RefundFlow.create(new Refund(), engine);
 * }
 * }</pre>
 *
 * <p>Give it a task queue of its own: its worker takes every workflow and activity there. It is
 * thread-safe. When Temporal cannot be reached, methods throw {@link StorageException}.
 */
public final class TemporalEngine implements Host {
  private final Connection connection;
  private final ValueFormats formats;

  private TemporalEngine(
      WorkflowClient client, String taskQueue, TemporalOptions options, boolean works) {
    if (requireNonNull(taskQueue, "taskQueue").isBlank()) {
      throw new IllegalArgumentException("the task queue must have a name");
    }
    this.connection =
        new Connection(
            requireNonNull(client, "client"), taskQueue, requireNonNull(options, "options"), works);
    this.formats = ValueFormats.of(options.values);
  }

  /** Returns an engine that polls the task queue from when its first workflow is registered. */
  public static TemporalEngine create(WorkflowClient client, String taskQueue) {
    return create(client, taskQueue, TemporalOptions.defaults());
  }

  /** Like {@link #create(WorkflowClient, String)}, with options. */
  public static TemporalEngine create(
      WorkflowClient client, String taskQueue, TemporalOptions options) {
    return new TemporalEngine(client, taskQueue, options, true);
  }

  /**
   * Returns an engine that starts, answers and finds runs, and leaves their nodes to the engines of
   * other processes. Of a workflow's methods it calls only the {@link Pause#check} of a reply, and
   * its listeners hear nothing.
   */
  public static TemporalEngine clientOnly(WorkflowClient client, String taskQueue) {
    return clientOnly(client, taskQueue, TemporalOptions.defaults());
  }

  /** Like {@link #clientOnly(WorkflowClient, String)}, with options. */
  public static TemporalEngine clientOnly(
      WorkflowClient client, String taskQueue, TemporalOptions options) {
    return new TemporalEngine(client, taskQueue, options, false);
  }

  @Override
  public <I, R> HostedRunner<I, R> register(Wiring wiring) {
    connection.checkOpen();
    Deployed workflow = new Deployed(wiring, formats, connection.causes);
    connection.workflows.put(workflow.binding().name(), workflow);
    if (connection.options.pollsAtOnce) {
      connection.startWorker();
    }
    return new TemporalRunner<>(connection, workflow, List.of());
  }

  /** Starts to poll, where that was {@linkplain TemporalOptions#withRecoveryDeferred deferred}. */
  public void startRecovery() {
    connection.checkOpen();
    connection.startWorker();
  }

  /** Adds a listener for what this engine's worker decides and what its nodes emit. */
  @Override
  public void addListener(RunListener listener) {
    connection.listeners.add(listener);
  }

  /** Adds an interceptor around the nodes that this engine's worker runs. */
  @Override
  public void addInterceptor(NodeInterceptor interceptor) {
    connection.services.addInterceptor(interceptor);
  }

  @Override
  public List<Runner<?, ?>> workflows() {
    return new TreeMap<>(connection.workflows)
        .values().stream()
            .<Runner<?, ?>>map(workflow -> new TemporalRunner<>(connection, workflow, List.of()))
            .toList();
  }

  /** Lists the runs on the task queue. Temporal's index of them is a moment behind. */
  @Override
  public Page<Run<?>> runs(Query query) {
    return new Listings(connection).runs(query);
  }

  /** Lists open pauses, those of the oldest run first. Temporal's index is a moment behind. */
  @Override
  public Page<OpenPause> pauses(Query query) {
    return new Listings(connection).pauses(query);
  }

  /**
   * Stops polling, lets running nodes finish within the {@linkplain TemporalOptions#withCloseGrace
   * grace period}, and leaves the rest to other workers. Calls are refused from then on. The client
   * stays open.
   */
  @Override
  public void close() {
    connection.close();
  }
}
