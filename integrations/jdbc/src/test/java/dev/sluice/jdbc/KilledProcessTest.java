package dev.sluice.jdbc;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.OutcomeUnknownException;
import dev.sluice.PauseClosedException;
import dev.sluice.RecoveryLimitException;
import dev.sluice.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class KilledProcessTest extends DatabaseCases {
  KilledProcessTest(TestDatabase.Kind kind) {
    super(kind);
  }

  private ChildProcess process(String... commands) throws IOException {
    ChildProcess child = new ChildProcess(folder, OrderProcess.class, database.url);
    child.send(commands);
    return child;
  }

  private OrderFlow restart() {
    return OrderFlow.create(nodes, database.open(OrderProcess.options(time)));
  }

  @Test
  void aRetryWaitEndsWhenItWasDueAndOnlyTheRemainingAttemptIsMade() throws Exception {
    try (ChildProcess child = process("fail charge 2", "start a", "skip PT1H")) {
      child.await("AttemptFailed");
      child.await("AttemptFailed");
      child.kill();
    }
    time.advance(ofMinutes(90));
    nodes.failNext("charge", 5);
    OrderFlow flow = restart();

    until(() -> assertThat(time.pending()).containsExactly(ofMinutes(90)));
    assertThat(nodes.calls()).isEmpty();
    time.advance(ofMinutes(90));

    assertThat(reaches(FAILED, flow, "a").failure().attempts()).isEqualTo(3);
    assertThat(nodes.calls()).containsExactly("charge");
  }

  @Test
  void aNodeThatWasCutOffRunsAgainWithItsKeyAndWithoutItsFinishedStep() throws Exception {
    String keyAndAttempt;
    try (ChildProcess child = process("hold charge", "start a")) {
      keyAndAttempt = child.await("call a charge");
      child.kill();
    }

    Run<String> run = reaches(PAUSED, restart(), "a");

    assertThat(nodes.calls()).containsExactly("charge", "mail", "approve");
    assertThat(nodes.charges).containsExactly(keyAndAttempt);
    assertThat(run.pauses().get(0).question()).isEqualTo("tea for $5?");
  }

  @Test
  void anAtMostOnceNodeThatWasCutOffRunsAgainOnlyWhenAskedTo() throws Exception {
    try (ChildProcess child = process("hold mail", "start a")) {
      child.await("call a mail");
      child.kill();
    }
    OrderFlow flow = restart();

    assertThat(reaches(FAILED, flow, "a").failure().type())
        .isEqualTo(OutcomeUnknownException.class.getName());
    assertThatThrownBy(() -> flow.resume("a")).hasMessageContaining("resumeRepeating");
    assertThat(nodes.calls()).isEmpty();

    assertThat(flow.resumeRepeating("a").status()).isEqualTo(PAUSED);
    assertThat(nodes.calls()).containsExactly("mail", "approve");
  }

  @Test
  void aPauseThatExpiredWhileNoProcessWasUpTakesItsExpiryRoute() throws Exception {
    try (ChildProcess child = process("start a", "start b")) {
      child.await("Paused");
      child.await("Paused");
      child.kill();
    }
    time.advance(ofHours(49));
    JdbcEngine engine = database.open(TestDatabase.on(time).withRecoveryDeferred());
    OrderFlow flow = OrderFlow.create(nodes, engine);

    String late = pauseOf(flow.find("a").orElseThrow());
    assertThatThrownBy(() -> flow.reply(late, "yes")).isInstanceOf(PauseClosedException.class);
    engine.startRecovery();

    assertThat(reaches(COMPLETED, flow, "a").result()).isEqualTo("nobody answered tea for $5?");
    assertThat(reaches(COMPLETED, flow, "b").result()).isEqualTo("nobody answered tea for $5?");
    assertThat(nodes.calls()).containsExactly("lapse", "lapse");
  }

  @Test
  void aNodeThatAlwaysKillsTheProcessFailsItsOwnRunAndNoOther() throws Exception {
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow before = OrderFlow.create(new Order(), engine);
      before.run("innocent", "tea");
      before.run("poison", "tea");
    }
    for (int life = 1; life <= OrderProcess.MAX_CRASHES; life++) {
      try (ChildProcess child = process("deadly poison")) {
        child.send(life == 1 ? "answer innocent\nanswer poison" : "recover");
        child.await("call poison ship");
        child.awaitExit();
      }
    }
    OrderFlow flow = restart();

    assertThat(reaches(FAILED, flow, "poison").failure().type())
        .isEqualTo(RecoveryLimitException.class.getName());
    assertThat(reaches(COMPLETED, flow, "innocent").result()).isEqualTo("tea: yes");
    assertThat(flow.resume("poison").result()).isEqualTo("tea: yes");
  }
}
