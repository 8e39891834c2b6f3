package dev.sluice.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Delay;
import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.Join;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OnError;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.temporal.wire.Audience;
import dev.sluice.temporal.workflow.RunWorkflow;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkflowImplementationOptions;
import io.temporal.workflow.DynamicWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays the histories in {@code src/test/resources/histories}. If one fails, the change would
 * break runs in flight: guard it with {@code Workflow.getVersion}, and never rewrite a history.
 * {@code -Dtemporal.record=NAME} adds those of today's code.
 */
class ReplayTest extends OnTemporal {
  private static final Path HISTORIES = Path.of("src", "test", "resources", "histories");

  @Workflow(start = "fetch")
  static final class Child {
    @Node
    @Retry(on = Outage.class, delay = "1ms")
    String fetch(String word, NodeContext ctx) {
      String once = ctx.step("once", String.class, () -> word + "!");
      if (ctx.attempt() == 1) {
        throw new Outage("fetch", 1);
      }
      return once;
    }
  }

  /** Has every kind of command and of verdict. */
  @Workflow(start = {"items", "slow"})
  static final class Tour extends Probe {
    @Node(next = "approve")
    @Each(parallelism = 2)
    @Subflow
    Child items() {
      return new Child();
    }

    @Node(next = "approve")
    @Timeout("10ms")
    @OnError(on = NodeTimeoutException.class, to = "excuse")
    void slow() throws InterruptedException {
      new CountDownLatch(1).await();
    }

    @Node(next = "approve")
    @Delay("1ms")
    void excuse() {}

    @Node
    @Join
    @Loop(max = 2, otherwise = "send")
    @Pause(response = Boolean.class, expires = "1h")
    @Route(when = "true", to = "send")
    @Route(when = Route.DEFAULT, to = "approve")
    String approve() {
      return "may I?";
    }

    @Node
    List<String> send(@From("items") List<String> items) {
      called("send");
      return items;
    }
  }

  static List<Path> committed() throws IOException {
    try (Stream<Path> files = Files.list(HISTORIES)) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("committed")
  void aCommittedHistoryReplays(Path history) throws Exception {
    replay(Files.readString(history));
  }

  @Test
  void aHistoryWithOtherCommandsDoesNotReplay() throws IOException {
    String changed =
        Files.readString(committed().get(0)).replace("\"items/fetch\"", "\"items/other\"");

    assertThatThrownBy(() -> replay(changed)).hasStackTraceContaining("items/other");
  }

  @Test
  void todaysHistoriesReplay() throws Exception {
    Tour nodes = new Tour();
    nodes.failNext("send", 1);
    TourFlow flow = TourFlow.create(nodes, worker(OPTIONS.withEventsPerExecution(85)));
    Run<List<String>> run = flow.run(List.of("a", "b"));
    run = flow.replyToApprove(run.pauses().get(0).id(), false);
    run = flow.resume(flow.replyToApprove(run.pauses().get(0).id(), false).id());
    assertThat(run.result()).containsExactly("a!", "b!");
    assertThat(hasContinuedAsNew(run)).isTrue();

    String execution =
        history(run).get(0).getWorkflowExecutionStartedEventAttributes().getFirstExecutionRunId();
    for (int part = 1; !execution.isEmpty(); part++) {
      WorkflowExecutionHistory history = Server.client().fetchHistory(workflowId(run), execution);
      replay(history.toJson(false));
      if (System.getProperty("temporal.record") != null) {
        Files.writeString(
            HISTORIES.resolve(System.getProperty("temporal.record") + "-" + part + ".json"),
            history.toJson(false));
      }
      execution =
          history
              .getLastEvent()
              .getWorkflowExecutionContinuedAsNewEventAttributes()
              .getNewExecutionRunId();
    }
  }

  /** No workflow is registered here, so a replay that needed user code would fail. */
  private void replay(String json) throws Exception {
    WorkerFactory factory = WorkerFactory.newInstance(Server.client());
    try {
      Worker worker = factory.newWorker(queue);
      Audience nobody = new Connection(Server.client(), queue, OPTIONS, false).listeners;
      worker.registerWorkflowImplementationFactory(
          DynamicWorkflow.class,
          arguments -> new RunWorkflow(arguments, nobody),
          WorkflowImplementationOptions.getDefaultInstance());
      worker.replayWorkflowExecution(WorkflowExecutionHistory.fromJson(json));
    } finally {
      factory.shutdownNow();
    }
  }
}
