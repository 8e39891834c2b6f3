package dev.sluice.temporal;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.Run;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowStub;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** A test with a task queue of its own, on the server's own clock. */
@Timeout(value = 15, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class OnTemporal {
  static final TemporalOptions OPTIONS = TemporalHarness.OPTIONS;

  final String queue = Server.newQueue();
  private final List<Engine> opened = new ArrayList<>();

  @AfterEach
  final void closeEngines() {
    opened.forEach(Engine::close);
  }

  final Engine worker() {
    return worker(OPTIONS);
  }

  final Engine worker(TemporalOptions options) {
    return closedAfterwards(TemporalEngine.create(Server.client(), queue, options));
  }

  final Engine clientOnly(TemporalOptions options) {
    return closedAfterwards(TemporalEngine.clientOnly(Server.client(), queue, options));
  }

  final Engine closedAfterwards(Engine engine) {
    opened.add(engine);
    return engine;
  }

  /** Returns a thread that is closing the engine, once it waits for the running nodes. */
  static Thread beginToClose(Engine engine) {
    Thread closing = new Thread(engine::close);
    closing.start();
    until(() -> assertThat(closing.getState()).isEqualTo(Thread.State.WAITING));
    return closing;
  }

  final String workflowId(Run<?> run) {
    return queue + "/" + run.workflow() + "/" + run.id();
  }

  final WorkflowStub stub(Run<?> run) {
    return Server.client().newUntypedWorkflowStub(workflowId(run));
  }

  final WorkflowExecutionStatus statusOnTemporal(Run<?> run) {
    return stub(run).describe().getStatus();
  }

  /** Returns the history of the run's latest execution. */
  final List<HistoryEvent> history(Run<?> run) {
    return Server.client().fetchHistory(workflowId(run)).getEvents();
  }

  final boolean hasContinuedAsNew(Run<?> run) {
    return !history(run)
        .get(0)
        .getWorkflowExecutionStartedEventAttributes()
        .getContinuedExecutionRunId()
        .isEmpty();
  }
}
