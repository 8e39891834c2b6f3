package dev.sluice.temporal;

import dev.sluice.EngineOptions;
import dev.sluice.StorageException;
import dev.sluice.driver.Services;
import dev.sluice.temporal.activity.Causes;
import dev.sluice.temporal.activity.Deployed;
import dev.sluice.temporal.activity.Surroundings;
import dev.sluice.temporal.wire.Standing;
import dev.sluice.temporal.wire.Wire;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc.WorkflowServiceBlockingStub;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.RawValue;
import io.temporal.internal.retryer.GrpcRetryer;
import io.temporal.payload.context.WorkflowSerializationContext;
import io.temporal.serviceclient.WorkflowServiceStubs;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the parts of one engine share. */
final class Connection {
  final WorkflowClient client;
  final String taskQueue;
  final TemporalOptions options;
  final Map<String, Deployed> workflows = new ConcurrentHashMap<>();
  final Causes causes = new Causes();
  final Listeners listeners = new Listeners(this::snapshots);
  final Services services;
  private final @Nullable NodeWorker worker;
  volatile boolean closed;

  Connection(WorkflowClient client, String taskQueue, TemporalOptions options, boolean works) {
    this.client = client;
    this.taskQueue = taskQueue;
    this.options = options;
    this.services = new Services(EngineOptions.defaults().withTimekeeper(options.time));
    this.worker =
        works
            ? new NodeWorker(
                taskQueue,
                options,
                new Surroundings(client, workflows, listeners, services, options.heartbeatInterval))
            : null;
  }

  /** Makes sure that the worker polls, if this engine has one. */
  void startWorker() {
    if (worker != null) {
      worker.start();
    }
  }

  void close() {
    if (worker != null) {
      worker.close();
    }
    // Only now, or a node that uses the engine would fail in its grace period, and its run with it.
    closed = true;
  }

  void checkOpen() {
    if (closed) {
      throw new IllegalStateException("the engine is closed");
    }
  }

  String namespace() {
    return client.getOptions().getNamespace();
  }

  Snapshots snapshots(String workflow) {
    return new Snapshots(workflow, workflows.get(workflow), causes);
  }

  /** Returns a payload as it was before the client's codecs. */
  RawValue decode(String workflowId, Payload payload) {
    return converter(workflowId).fromPayload(payload, RawValue.class, RawValue.class);
  }

  DataConverter converter(String workflowId) {
    return client
        .getOptions()
        .getDataConverter()
        .withContext(new WorkflowSerializationContext(namespace(), workflowId));
  }

  /** Returns the memo of an execution, or null if it is not one of Sluice's. */
  @Nullable Standing standingOf(WorkflowExecutionInfo execution) {
    Payload memo = execution.getMemo().getFieldsMap().get(Standing.KEY);
    return memo == null
        ? null
        : Wire.read(decode(execution.getExecution().getWorkflowId(), memo), Standing.class);
  }

  /** Makes a request of the service itself, with the retries that the client has. */
  <T> T request(Function<WorkflowServiceBlockingStub, T> request) {
    WorkflowServiceStubs service = client.getWorkflowServiceStubs();
    return reaching(
        () ->
            new GrpcRetryer(service.getServerCapabilities())
                .retryWithResult(
                    () -> request.apply(service.blockingStub()),
                    new GrpcRetryer.GrpcRetryerOptions(
                        service.getOptions().getRpcRetryOptions(), null)));
  }

  /**
   * Makes a request that is safe to repeat. An interrupt would leave its outcome unknown, so the
   * request is seen through and the interrupt kept for afterwards.
   *
   * @throws StorageException if Temporal cannot be reached, or refuses
   */
  static <T> T reaching(Supplier<T> request) {
    boolean interrupted = false;
    try {
      while (true) {
        interrupted |= Thread.interrupted();
        try {
          return request.get();
        } catch (WorkflowException | StatusRuntimeException | CancellationException e) {
          if (!Thread.currentThread().isInterrupted()) {
            Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
            throw new StorageException(
                "Temporal could not be reached, has no worker for the run, or refused: " + reason,
                e);
          }
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
