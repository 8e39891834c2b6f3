package dev.sluice.temporal;

import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.until;
import static io.temporal.api.enums.v1.WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_CANCELED;
import static io.temporal.api.enums.v1.WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_FAILED;
import static io.temporal.api.enums.v1.WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_RUNNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import com.google.protobuf.ByteString;
import com.google.protobuf.util.Durations;
import dev.sluice.AtMostOnce;
import dev.sluice.Delay;
import dev.sluice.Engine;
import dev.sluice.Failure;
import dev.sluice.From;
import dev.sluice.InvalidReplyException;
import dev.sluice.Node;
import dev.sluice.OutcomeUnknownException;
import dev.sluice.Pause;
import dev.sluice.PauseClosedException;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.UnstorableValueException;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.conformance.harness.Waits;
import io.temporal.activity.Activity;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.enums.v1.EventType;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.converter.CodecDataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.payload.codec.PayloadCodec;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

class TemporalEngineTest extends OnTemporal {
  @Workflow(start = "draft")
  static final class Letter extends Probe {
    @Node(next = "approve")
    @Retry(on = Outage.class, attempts = 2, delay = "PT0.0001S")
    String draft(String topic) {
      return called("draft") + " on " + topic;
    }

    @Node
    @Pause(response = Boolean.class)
    @Route(when = "true", to = "send")
    @Route(when = Route.DEFAULT, to = Route.FAIL)
    String approve(String draft) {
      return draft + "?";
    }

    @Node
    @AtMostOnce
    String send(@From("draft") String draft) {
      return called("send") + " " + draft;
    }
  }

  private final Letter nodes = new Letter();

  private static String pauseOf(Run<?> run) {
    return run.pauses().get(0).id();
  }

  @Test
  void theWorkflowAndItsActivitiesCarryTheUsersNamesAndTemporalRetriesNoNode() {
    nodes.failNext("draft", 1);
    LetterFlow flow = LetterFlow.create(nodes, worker());

    Run<String> run = flow.replyToApprove(pauseOf(flow.run("tea")), true);

    assertThat(run.result()).isEqualTo("send draft on tea");
    assertThat(stub(run).describe().getWorkflowType()).isEqualTo(Letter.class.getCanonicalName());
    assertThat(history(run))
        .filteredOn(HistoryEvent::hasActivityTaskScheduledEventAttributes)
        .map(HistoryEvent::getActivityTaskScheduledEventAttributes)
        .map(
            task ->
                task.getActivityType().getName() + " " + task.getRetryPolicy().getMaximumAttempts())
        .containsExactly("draft 1", "draft 1", "approve 1", "approve (route) 0", "send 1");
  }

  @Test
  void aRefusedReplyLeavesNothingInTheHistory() {
    LetterFlow flow = LetterFlow.create(nodes, worker());
    Run<String> run = flow.run("tea");
    // The run can be seen to have paused while its last workflow task is still open.
    until(
        () ->
            assertThat(history(run))
                .last()
                .extracting(HistoryEvent::getEventType)
                .isNotIn(
                    EventType.EVENT_TYPE_WORKFLOW_TASK_SCHEDULED,
                    EventType.EVENT_TYPE_WORKFLOW_TASK_STARTED));
    List<HistoryEvent> before = history(run);

    assertThatThrownBy(() -> flow.reply(pauseOf(run), "yes"))
        .isInstanceOf(InvalidReplyException.class);
    assertThatThrownBy(() -> flow.reply("x" + pauseOf(run).substring(1), true))
        .isInstanceOf(PauseClosedException.class);

    assertThat(history(run)).isEqualTo(before);
  }

  @Test
  void aRunWithTheSameIdOnAnotherTaskQueueIsAnotherRunWithOtherPauseIds() {
    LetterFlow here = LetterFlow.create(nodes, worker());
    LetterFlow there =
        LetterFlow.create(
            nodes,
            closedAfterwards(TemporalEngine.create(Server.client(), Server.newQueue(), OPTIONS)));
    String pause = pauseOf(here.run("id", "tea"));

    assertThat(there.run("id", "jam").pauses().get(0).question()).isEqualTo("draft on jam?");
    assertThatThrownBy(() -> there.reply(pause, true)).isInstanceOf(PauseClosedException.class);
  }

  @Test
  void aClientOnlyEngineStartsAndAnswersRunsAndCallsNoNode() {
    Letter idle = new Letter();
    LetterFlow client = LetterFlow.create(idle, clientOnly(OPTIONS));
    String id = client.start("tea").id();
    assertThat(client.find(id).orElseThrow().status()).isEqualTo(Run.Status.RUNNING);
    nodes.failNext("send", 1);

    LetterFlow.create(nodes, worker());
    Run<String> failed = client.replyToApprove(pauseOf(client.await(id, PATIENCE)), true);

    assertThat(failed.failure().type()).isEqualTo(Outage.class.getName());
    assertThat(failed.failure().stackTrace()).contains("Letter.send");
    assertThat(failed.failure().cause()).isEmpty();
    assertThat(client.resumeRepeating(id).result()).isEqualTo("send draft on tea");
    assertThat(idle.calls()).isEmpty();
  }

  @Test
  void aDeferredEngineRunsNothingUntilItIsToldToOrWaitedOn() {
    TemporalEngine engine =
        TemporalEngine.create(Server.client(), queue, OPTIONS.withRecoveryDeferred());
    Run<String> run = LetterFlow.create(nodes, closedAfterwards(engine)).start("tea");
    Waits.settle();
    assertThat(history(run)).noneMatch(HistoryEvent::hasWorkflowTaskStartedEventAttributes);

    engine.startRecovery();
    nodes.awaitCalls("draft");
    Engine waitedOn =
        TemporalEngine.create(Server.client(), Server.newQueue(), OPTIONS.withRecoveryDeferred());
    assertThat(LetterFlow.create(nodes, closedAfterwards(waitedOn)).run("jam").status())
        .isEqualTo(Run.Status.PAUSED);
  }

  @Workflow(start = "ask")
  static final class Reminder {
    @Node
    @Delay("20ms")
    @Pause(response = String.class, expires = "200ms", onExpiry = "nag")
    String ask(String question) {
      return question;
    }

    @Node
    String nag(String question) {
      return question + "!";
    }
  }

  @Test
  void delaysAndExpiriesAreTheServersTimers() {
    ReminderFlow flow = ReminderFlow.create(new Reminder(), worker());
    Run<String> run = flow.start("well");

    until(
        () ->
            assertThat(flow.find(run.id()).orElseThrow().status()).isEqualTo(Run.Status.COMPLETED));

    assertThat(flow.find(run.id()).orElseThrow().result()).isEqualTo("well!");
    assertThat(history(run))
        .filteredOn(HistoryEvent::hasTimerStartedEventAttributes)
        .map(
            event ->
                Durations.toMillis(event.getTimerStartedEventAttributes().getStartToFireTimeout()))
        .containsExactly(20L, 200L);
  }

  @Test
  void aFailedRunStaysOpenForItsResumeWindow() {
    nodes.failNext("draft", 2);

    Run<String> run = LetterFlow.create(nodes, worker()).run("tea");

    assertThat(run.status()).isEqualTo(Run.Status.FAILED);
    assertThat(statusOnTemporal(run)).isEqualTo(WORKFLOW_EXECUTION_STATUS_RUNNING);
  }

  @Test
  void afterItsWindowAFailedRunClosesAsFailedAndCannotBeResumed() {
    nodes.failNext("draft", 2);
    LetterFlow flow =
        LetterFlow.create(nodes, worker(OPTIONS.withResumeWindow(Duration.ofMillis(10))));
    Run<String> run = flow.run("tea");

    until(() -> assertThat(statusOnTemporal(run)).isEqualTo(WORKFLOW_EXECUTION_STATUS_FAILED));

    assertThat(flow.find(run.id()).orElseThrow().failure()).isEqualTo(run.failure());
    assertThatThrownBy(() -> flow.resume(run.id()))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("resume window");
  }

  @Test
  void temporalsOwnCancelAndTerminateStopTheNode() {
    nodes.hold("draft", "send");
    LetterFlow flow = LetterFlow.create(nodes, worker());
    Run<String> cancelled = flow.start("tea");
    nodes.awaitCalls("draft");

    stub(cancelled).cancel();

    nodes.awaitInterrupt("draft");
    assertThat(flow.await(cancelled.id(), PATIENCE).status()).isEqualTo(Run.Status.CANCELLED);
    until(
        () ->
            assertThat(statusOnTemporal(cancelled)).isEqualTo(WORKFLOW_EXECUTION_STATUS_CANCELED));

    nodes.release("draft");
    Run<String> terminated = flow.startReply(pauseOf(flow.run("jam")), true);
    nodes.awaitCalls("send");

    stub(terminated).terminate("by an operator");

    nodes.awaitInterrupt("send");
    assertThat(flow.await(terminated.id(), PATIENCE).failure().message())
        .contains("by an operator");
  }

  @Test
  @EnabledIf(value = Server.IS_REAL, disabledReason = Server.NO_HANDOVER)
  void closingHandsANodeOverWithoutUsingUpAnAttempt() {
    nodes.hold("draft");
    Engine first = worker();
    String id = LetterFlow.create(nodes, first).start("tea").id();
    nodes.awaitCalls("draft");
    first.close();
    nodes.awaitInterrupt("draft");
    Letter next = new Letter();
    next.failNext("draft", 1);

    assertThat(LetterFlow.create(next, worker()).await(id, Duration.ofMinutes(2)).status())
        .isEqualTo(Run.Status.PAUSED);
    assertThat(next.count("draft")).isEqualTo(2);
  }

  @Test
  @EnabledIf(value = Server.IS_REAL, disabledReason = Server.NO_HANDOVER)
  void anAtMostOnceNodeThatWasCutOffIsNotCalledAgain() {
    nodes.hold("send");
    Engine first = worker();
    LetterFlow flow = LetterFlow.create(nodes, first);
    String id = flow.startReply(pauseOf(flow.run("tea")), true).id();
    nodes.awaitCalls("send");
    first.close();

    Failure failure = LetterFlow.create(nodes, worker()).await(id, Duration.ofMinutes(2)).failure();

    assertThat(failure.cause()).containsInstanceOf(OutcomeUnknownException.class);
    assertThat(nodes.count("send")).isEqualTo(1);
  }

  @Test
  @EnabledIf(value = Server.IS_REAL, disabledReason = Server.NO_HANDOVER)
  void closingLetsARunningNodeFinish() throws InterruptedException {
    nodes.hold("draft");
    Engine first = worker(OPTIONS.withCloseGrace(Duration.ofMinutes(1)));
    LetterFlow flow = LetterFlow.create(nodes, first);
    String id = flow.start("tea").id();
    nodes.awaitCalls("draft");

    Thread closing = beginToClose(first);
    nodes.release("draft");
    closing.join();

    assertThat(LetterFlow.create(nodes, worker()).await(id, Duration.ofMinutes(2)).status())
        .isEqualTo(Run.Status.PAUSED);
    assertThat(nodes.count("draft")).isEqualTo(1);
  }

  @Test
  void everyValuePassesThroughTheClientsCodec() {
    WorkflowClient encoding =
        WorkflowClient.newInstance(
            Server.client().getWorkflowServiceStubs(),
            WorkflowClientOptions.newBuilder()
                .setDataConverter(
                    new CodecDataConverter(
                        DefaultDataConverter.STANDARD_INSTANCE, List.of(new Reversing()), true))
                .build());
    nodes.failNext("draft", 1);
    LetterFlow flow =
        LetterFlow.create(nodes, closedAfterwards(TemporalEngine.create(encoding, queue, OPTIONS)));

    Run<String> run = flow.replyToApprove(pauseOf(flow.run("a secret")), true);

    assertThat(flow.run(run.id(), "a secret").result()).isEqualTo("send draft on a secret");
    assertThat(history(run).toString()).contains("terces a").doesNotContain("a secret", "Outage");
  }

  private static final class Reversing implements PayloadCodec {
    @Override
    public List<Payload> encode(List<Payload> payloads) {
      return payloads.stream()
          .map(
              payload -> {
                byte[] data = payload.getData().toByteArray();
                Bytes.reverse(data);
                return payload.toBuilder().setData(ByteString.copyFrom(data)).build();
              })
          .toList();
    }

    @Override
    public List<Payload> decode(List<Payload> payloads) {
      return encode(payloads);
    }
  }

  @Test
  void interceptorsAndTemporalsContextSurroundTheNodeAndListenersHearWhenItIsIdle() {
    Engine engine = worker();
    List<String> heard = new CopyOnWriteArrayList<>();
    engine.addInterceptor(
        (site, call) ->
            call.proceed() + " in " + Activity.getExecutionContext().getInfo().getActivityType());
    engine.addListener(
        new RunListener() {
          @Override
          public void onEvent(RunEvent event) {}

          @Override
          public void onIdle(String workflow, String runId) {
            heard.add(runId);
          }
        });

    Run<String> run = LetterFlow.create(nodes, engine).run("id", "tea");

    assertThat(run.pauses().get(0).question()).isEqualTo("draft on tea in draft? in approve");
    assertThat(heard).containsOnly("id");
    assertThat(engine.workflows())
        .map(runner -> runner.graph().name())
        .containsExactly(run.workflow());
  }

  @Workflow(start = "hold")
  static final class Unstorable {
    @Node
    Thread hold() {
      return Thread.currentThread();
    }
  }

  @Test
  void aTypeThatCannotBeStoredAndOptionsThatCannotWorkAreRefusedAtOnce() {
    assertThatThrownBy(() -> UnstorableFlow.create(new Unstorable(), worker()))
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContainingAll("Temporal", "'hold'");
    assertThatThrownBy(() -> OPTIONS.withHeartbeat(Duration.ofSeconds(2), Duration.ofSeconds(3)))
        .hasMessageContaining("from 6s");
    assertThatThrownBy(() -> OPTIONS.withEventsPerExecution(60_000)).hasMessageContaining("60000");
  }
}
