package dev.sluice.temporal;

import com.google.common.util.concurrent.ListenableFuture;
import dev.sluice.UnknownRunException;
import dev.sluice.driver.Ids;
import dev.sluice.temporal.wire.RunMessages;
import dev.sluice.temporal.wire.Standing;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import dev.sluice.temporal.wire.Wire;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.HistoryEventFilterType;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.api.history.v1.WorkflowExecutionStartedEventAttributes;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionResponse;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryRequest;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryResponse;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc.WorkflowServiceBlockingStub;
import io.temporal.client.UpdateOptions;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.client.WorkflowUpdateException;
import io.temporal.client.WorkflowUpdateStage;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TemporalFailure;
import io.temporal.serviceclient.MetricsTag;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The requests that a client makes of Temporal about one run. */
final class RemoteRun {
  final Connection connection;
  final Listeners.Key key;
  private final String workflowId;

  RemoteRun(Connection connection, String workflow, String id) {
    connection.checkOpen();
    this.connection = connection;
    this.key = new Listeners.Key(workflow, id);
    // Temporal's ids are shared by a whole namespace, and Sluice's only by a workflow.
    this.workflowId = connection.taskQueue + "/" + workflow + "/" + id;
  }

  /** Starts the run, and returns false if its id is taken. */
  boolean start(Start start, Value input) {
    RawValue first = Wire.write(start);
    RawValue second = Wire.write(input);
    Wire.checkSize(Wire.sizeOf(first) + Wire.sizeOf(second), "the input, with the graph,");
    WorkflowOptions options =
        WorkflowOptions.newBuilder()
            .setWorkflowId(workflowId)
            .setTaskQueue(connection.taskQueue)
            .setWorkflowIdReusePolicy(
                WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)
            .setMemo(Standing.first(start).asMemo())
            .build();
    return Connection.reaching(
        () -> {
          try {
            connection.client.newUntypedWorkflowStub(key.workflow(), options).start(first, second);
            return true;
          } catch (WorkflowExecutionAlreadyStarted e) {
            return false;
          }
        });
  }

  /** Returns whether the run was started with an input that has this hash, or passes this test. */
  boolean wasStartedWith(String inputHash, Predicate<Value> isInput) {
    WorkflowExecutionStartedEventAttributes latest = startOf("").orElseThrow(this::unknown);
    if (read(latest.getInput().getPayloads(0), Start.class).inputHash().equals(inputHash)) {
      return true;
    }
    Optional<WorkflowExecutionStartedEventAttributes> first =
        latest.getContinuedExecutionRunId().isEmpty()
            ? Optional.of(latest)
            : startOf(latest.getFirstExecutionRunId());
    return first
        .map(event -> read(event.getInput().getPayloads(1), Value.class))
        .filter(isInput)
        .isPresent();
  }

  private Optional<WorkflowExecutionStartedEventAttributes> startOf(String execution) {
    return ifFound(
            service ->
                service.getWorkflowExecutionHistory(
                    history(execution).setMaximumPageSize(1).build()))
        .map(
            response ->
                response.getHistory().getEvents(0).getWorkflowExecutionStartedEventAttributes());
  }

  UnknownRunException unknown() {
    return new UnknownRunException(key.workflow(), key.runId());
  }

  Optional<DescribeWorkflowExecutionResponse> describe() {
    DescribeWorkflowExecutionRequest request =
        DescribeWorkflowExecutionRequest.newBuilder()
            .setNamespace(connection.namespace())
            .setExecution(execution(""))
            .build();
    return ifFound(service -> service.describeWorkflowExecution(request));
  }

  /** Returns the last event of an execution that has closed. */
  Optional<GetWorkflowExecutionHistoryResponse> closeOf(String execution) {
    return ifFound(service -> service.getWorkflowExecutionHistory(closeRequest(execution)));
  }

  /** Polls for the last event of the current execution. A poll that runs out gives no event. */
  ListenableFuture<GetWorkflowExecutionHistoryResponse> pollForClose() {
    return connection
        .client
        .getWorkflowServiceStubs()
        .futureStub()
        .withOption(MetricsTag.HISTORY_LONG_POLL_CALL_OPTIONS_KEY, true)
        .getWorkflowExecutionHistory(closeRequest(""));
  }

  private GetWorkflowExecutionHistoryRequest closeRequest(String execution) {
    return history(execution)
        .setHistoryEventFilterType(HistoryEventFilterType.HISTORY_EVENT_FILTER_TYPE_CLOSE_EVENT)
        .setWaitNewEvent(true)
        .build();
  }

  private GetWorkflowExecutionHistoryRequest.Builder history(String execution) {
    return GetWorkflowExecutionHistoryRequest.newBuilder()
        .setNamespace(connection.namespace())
        .setExecution(execution(execution));
  }

  private WorkflowExecution execution(String execution) {
    return WorkflowExecution.newBuilder().setWorkflowId(workflowId).setRunId(execution).build();
  }

  private <T> Optional<T> ifFound(Function<WorkflowServiceBlockingStub, T> request) {
    return connection.request(
        service -> {
          try {
            return Optional.of(request.apply(service));
          } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() == io.grpc.Status.Code.NOT_FOUND) {
              return Optional.empty();
            }
            throw e;
          }
        });
  }

  <T> T read(Payload payload, Class<T> type) {
    return Wire.read(connection.decode(workflowId, payload), type);
  }

  /** Returns the message of a failure, which the client may have encoded. */
  String messageOf(io.temporal.api.failure.v1.Failure failure) {
    RuntimeException decoded = connection.converter(workflowId).failureToException(failure);
    return decoded instanceof TemporalFailure known
        ? known.getOriginalMessage()
        : decoded.toString();
  }

  /** Asks a worker for a {@link View}. */
  View query(String name, Object argument) {
    connection.startWorker();
    return Wire.read(
        Connection.reaching(() -> stub().query(name, RawValue.class, argument)), View.class);
  }

  /** Sends an update, and returns why it was refused if it was. */
  Optional<String> update(String name, Object... arguments) {
    UpdateOptions<Void> options =
        UpdateOptions.newBuilder(Void.class)
            .setUpdateName(name)
            .setUpdateId(Ids.next().toString())
            .setWaitForStage(WorkflowUpdateStage.COMPLETED)
            .build();
    return Connection.reaching(
        () -> {
          try {
            stub().startUpdate(options, arguments).getResult();
            return Optional.empty();
          } catch (WorkflowNotFoundException closed) {
            return Optional.of(RunMessages.TOO_LATE);
          } catch (WorkflowUpdateException e) {
            if (e.getCause() instanceof ApplicationFailure failure
                && RunMessages.REFUSED.equals(failure.getType())) {
              return Optional.of(failure.getOriginalMessage());
            }
            throw e;
          }
        });
  }

  /** Asks Temporal to cancel the run, and returns false if it had closed. */
  boolean requestCancel() {
    return Connection.reaching(
        () -> {
          try {
            stub().cancel();
            return true;
          } catch (WorkflowNotFoundException closed) {
            return false;
          }
        });
  }

  private WorkflowStub stub() {
    return connection.client.newUntypedWorkflowStub(workflowId);
  }
}
