package dev.sluice.jdbc;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.settle;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.AtMostOnce;
import dev.sluice.Delay;
import dev.sluice.EngineOptions;
import dev.sluice.Failure;
import dev.sluice.Node;
import dev.sluice.OutcomeUnknownException;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class RestartTest extends DatabaseCases {
  RestartTest(TestDatabase.Kind kind) {
    super(kind);
  }

  @Test
  void closingLetsTheRunningNodeFinishAndLeavesTheNextToRunOnceElsewhere() throws Exception {
    Order before = new Order();
    JdbcEngine engine = database.open(TestDatabase.on(time).withCloseGrace(ofMinutes(5)));
    OrderFlow closing = OrderFlow.create(before, engine);
    before.hold("charge");
    CompletableFuture<Run<String>> caller =
        CompletableFuture.supplyAsync(
            () -> closing.run("a", "tea"), task -> new Thread(task).start());
    before.awaitCalls("charge");

    Thread closer = new Thread(engine::close);
    closer.start();
    until(() -> assertThat(closer.getState()).isEqualTo(Thread.State.WAITING));
    assertThatThrownBy(() -> closing.start("b", "tea")).hasMessage("the engine is closed");
    before.release("charge");
    closer.join();

    assertThat(caller.get().status()).isEqualTo(RUNNING);
    reaches(PAUSED, orders(), "a");
    assertThat(before.calls()).containsExactly("reserve", "quote", "charge");
    assertThat(nodes.calls()).containsExactly("mail", "approve");
  }

  @Workflow(start = "send")
  static final class Letter extends Probe {
    @Node
    @AtMostOnce
    String send() {
      return called("send");
    }
  }

  @Test
  void anAtMostOnceNodeThatStillWaitedForAThreadRunsOnceElsewhere() {
    Letter letter = new Letter();
    Queue<Runnable> saturated = new ConcurrentLinkedQueue<>();
    try (JdbcEngine engine =
        database.open(
            TestDatabase.OPTIONS
                .withCloseGrace(ofMinutes(10))
                .withEngine(EngineOptions.defaults().withExecutor(saturated::add)))) {
      LetterFlow.create(letter, engine).start("a", null);
      until(() -> assertThat(saturated).isNotEmpty());
    }
    saturated.forEach(Runnable::run);

    reaches(COMPLETED, LetterFlow.create(letter, database.open()), "a");
    assertThat(letter.calls()).containsExactly("send");
  }

  @Test
  void anAtMostOnceNodeThatOutlastsTheGraceIsInterruptedAndItsOutcomeUnknown() {
    nodes.hold("mail");
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow.create(nodes, engine).start("a", "tea");
      nodes.awaitCalls("mail");
    }
    nodes.awaitInterrupt("mail");

    assertThat(reaches(FAILED, orders(), "a").failure().type())
        .isEqualTo(OutcomeUnknownException.class.getName());
    assertThat(nodes.count("mail")).isOne();
  }

  @Test
  void deploysThatCutANodeOffDoNotCountAsCrashes() {
    nodes.hold("charge");
    for (int deploy = 1; deploy <= 4; deploy++) {
      try (JdbcEngine engine = database.open(TestDatabase.on(time).withMaxCrashes(2))) {
        OrderFlow.create(nodes, engine).start("a", "tea");
        nodes.awaitCount("charge", deploy);
      }
    }
    nodes.release("charge");

    reaches(PAUSED, orders(), "a");
    assertThat(Set.copyOf(nodes.charges)).hasSize(1);
    assertThat(nodes.count("quote")).isOne();
  }

  @Test
  void branchesItemsAChildAndALoopGoOnFromWhereEachWas() {
    Survey before = new Survey();
    before.hold("a", "c", "polish", "round2");
    try (JdbcEngine engine = database.open()) {
      SurveyFlow.create(before, engine).start("s", null);
      before.awaitCalls("a", "c", "polish", "round2");
      until(() -> assertThat(engine.pauses(Query.all()).items()).hasSize(1));
    }
    Survey after = new Survey();
    after.hold("a", "c");
    SurveyFlow flow = SurveyFlow.create(after, database.open());

    after.awaitCalls("a", "c", "round3");
    assertThat(after.count("d")).as("an item with no slot yet").isZero();
    after.release("a", "c");

    assertThat(flow.reply(pauseOf(reaches(PAUSED, flow, "s")), "yes").result())
        .isEqualTo(Survey.RESULT);
    assertThat(after.calls())
        .containsExactlyInAnyOrder("a", "c", "d", "polish", "round2", "round3", "report");
  }

  @Test
  void aFailedRunIsResumedAfterARestartWithItsCancelledBranches() {
    Survey before = new Survey();
    before.hold("a", "c", "polish", "round2");
    before.failNext("polish", 1);
    Failure failure;
    try (JdbcEngine engine = database.open()) {
      SurveyFlow flow = SurveyFlow.create(before, engine);
      flow.start("s", null);
      before.awaitCalls("a", "c", "polish", "round2");
      until(() -> assertThat(engine.pauses(Query.all()).items()).hasSize(1));
      before.release("polish");
      failure = reaches(FAILED, flow, "s").failure();
    }
    Survey after = new Survey();
    SurveyFlow flow = SurveyFlow.create(after, database.open());

    assertThat(flow.find("s").orElseThrow().failure()).isEqualTo(failure);
    assertThat(flow.reply(pauseOf(flow.resume("s")), "yes").result()).isEqualTo(Survey.RESULT);
    assertThat(after.calls())
        .containsExactlyInAnyOrder("a", "c", "d", "polish", "round2", "round3", "report");
  }

  @Workflow(start = "remind")
  static final class Reminder extends Probe {
    @Node
    @Delay("1h")
    String remind() {
      return called("remind");
    }
  }

  @Test
  void aDelayKeepsItsDeadline() {
    Reminder reminder = new Reminder();
    try (JdbcEngine engine = database.open(time)) {
      ReminderFlow.create(reminder, engine).start("r", null);
    }
    time.advance(ofMinutes(45));
    ReminderFlow flow = ReminderFlow.create(reminder, database.open(time));

    time.advanceToTimer(ofMinutes(15));

    assertThat(reaches(COMPLETED, flow, "r").result()).isEqualTo("remind");
  }

  @Test
  void aKnownIdIsStillKnownWithItsInput() {
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow.create(new Order(), engine).run("a", "tea");
    }
    OrderFlow flow = orders();

    assertThat(flow.run("a", "tea").status()).isEqualTo(PAUSED);
    assertThatThrownBy(() -> flow.run("a", "coffee")).hasMessageContaining("another input");
    assertThat(nodes.calls()).isEmpty();
  }

  @Test
  void deferredRecoveryTakesUpNothingUntilItIsStarted() {
    Order before = new Order();
    before.hold("charge");
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow.create(before, engine).start("a", "tea");
      before.awaitCalls("charge");
    }
    JdbcEngine engine = database.open(TestDatabase.on(time).withRecoveryDeferred());
    OrderFlow flow = OrderFlow.create(nodes, engine);

    assertThat(flow.await("a", ofMillis(100)).status()).isEqualTo(RUNNING);
    assertThat(nodes.calls()).isEmpty();
    engine.startRecovery();
    reaches(PAUSED, flow, "a");
  }

  @Test
  void aDamagedRunIsReportedOnceAndHoldsUpNoOther() {
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow before = OrderFlow.create(new Order(), engine);
      before.run("damaged", "tea");
      before.run("whole", "tea");
    }
    database.execute(
        "UPDATE sluice_step SET state = '{' WHERE run = (SELECT run FROM sluice_run WHERE id = 'damaged')");
    time.advance(ofDays(3));

    reaches(COMPLETED, orders(), "whole");
    warnings.await("run 'damaged'");
    settle();
    assertThat(warnings.all()).hasSize(1);
  }
}
