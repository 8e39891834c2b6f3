package dev.sluice.temporal;

import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.temporal.activity.NodeActivity;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.RunMessages;
import dev.sluice.temporal.wire.Standing;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import io.temporal.api.failure.v1.ApplicationFailureInfo;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.workflow.v1.PendingActivityInfo;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionResponse;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryResponse;
import io.temporal.failure.TerminatedFailure;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run as a client last saw it. Only one that has pauses, or can be resumed, takes a worker to
 * see.
 *
 * @param heldBy what has changed in the code, if the run waits for that to be undone
 */
record Sighting(Instant startedAt, View view, @Nullable String heldBy) {
  /** Some seconds of tries, since in a rolling deploy the next worker may well have the code. */
  private static final int TRIES_BEFORE_HELD = 5;

  private static final View RUNNING = View.of(Status.RUNNING, Value.NULL, null);

  static Sighting ofNew(Start start) {
    return new Sighting(start.startedAt(), RUNNING, null);
  }

  static Optional<Sighting> of(RemoteRun run) {
    return run.describe().flatMap(description -> of(run, description));
  }

  private static Optional<Sighting> of(
      RemoteRun run, DescribeWorkflowExecutionResponse description) {
    WorkflowExecutionInfo execution = description.getWorkflowExecutionInfo();
    Standing standing = run.connection.standingOf(execution);
    if (standing == null) {
      return Optional.empty();
    }
    Sighting running = new Sighting(standing.startedAt(), RUNNING, heldBy(run, description));
    if (execution.hasCloseTime()) {
      return run.closeOf(execution.getExecution().getRunId())
          .flatMap(close -> running.closedBy(run, close).or(() -> of(run)));
    }
    return Optional.of(
        standing.status() == Status.RUNNING && !standing.hasPauses()
            ? running
            : running.askedAgain(run));
  }

  private static @Nullable String heldBy(
      RemoteRun run, DescribeWorkflowExecutionResponse description) {
    for (PendingActivityInfo activity : description.getPendingActivitiesList()) {
      if (activity.getAttempt() >= TRIES_BEFORE_HELD
          && activity
              .getLastFailure()
              .getApplicationFailureInfo()
              .getType()
              .equals(NodeActivity.CHANGED)) {
        return run.messageOf(activity.getLastFailure());
      }
    }
    return null;
  }

  /** Returns the run as its worker has it now, with all of its pauses. */
  Sighting askedAgain(RemoteRun run) {
    List<View.Question> pauses = new ArrayList<>();
    View page;
    do {
      page =
          run.query(
              RunMessages.VIEW, pauses.isEmpty() ? 0L : pauses.get(pauses.size() - 1).ticket());
      pauses.addAll(page.pauses());
    } while (page.more());
    return new Sighting(
        startedAt,
        page.status().isFinished()
            ? page
            : new View(page.status(), Value.NULL, null, pauses, false),
        heldBy);
  }

  /** Returns the run as an execution's last event left it; nothing if none did, or it continued. */
  Optional<Sighting> closedBy(RemoteRun run, GetWorkflowExecutionHistoryResponse close) {
    return close.getHistory().getEventsList().stream()
        .filter(event -> !event.hasWorkflowExecutionContinuedAsNewEventAttributes())
        .findFirst()
        .map(event -> new Sighting(startedAt, endingIn(run, event), null));
  }

  private static View endingIn(RemoteRun run, HistoryEvent event) {
    return switch (event.getAttributesCase()) {
      case WORKFLOW_EXECUTION_COMPLETED_EVENT_ATTRIBUTES ->
          View.of(
              Status.COMPLETED,
              run.read(
                  event.getWorkflowExecutionCompletedEventAttributes().getResult().getPayloads(0),
                  Value.class),
              null);
      case WORKFLOW_EXECUTION_CANCELED_EVENT_ATTRIBUTES ->
          View.of(Status.CANCELLED, Value.NULL, null);
      case WORKFLOW_EXECUTION_FAILED_EVENT_ATTRIBUTES -> {
        ApplicationFailureInfo failure =
            event
                .getWorkflowExecutionFailedEventAttributes()
                .getFailure()
                .getApplicationFailureInfo();
        yield failure.hasDetails()
            ? View.of(
                Status.FAILED,
                Value.NULL,
                run.read(failure.getDetails().getPayloads(0), Fault.class))
            : endedByTemporal(
                run.messageOf(event.getWorkflowExecutionFailedEventAttributes().getFailure()));
      }
      case WORKFLOW_EXECUTION_TERMINATED_EVENT_ATTRIBUTES ->
          endedByTemporal(event.getWorkflowExecutionTerminatedEventAttributes().getReason());
      default -> endedByTemporal(event.getEventType().name());
    };
  }

  private static View endedByTemporal(String reason) {
    return View.of(
        Status.FAILED,
        Value.NULL,
        Fault.ofRun(TerminatedFailure.class.getName(), "Temporal ended the run: " + reason));
  }

  Status status() {
    return view.status();
  }

  Run<?> snapshot(RemoteRun run) {
    return run.connection.snapshots(run.key.workflow()).run(run.key.runId(), startedAt, view);
  }
}
