package dev.sluice.jdbc;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.settle;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.InvalidReplyException;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.jdbc.sql.Lease;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ReplicasTest extends DatabaseCases {
  private final Survey survey = new Survey();

  ReplicasTest() {
    super(TestDatabase.Kind.POSTGRES);
  }

  @Test
  void theSameIdAtTwoReplicasIsOneRunAndOneOfTwoRepliesWins() {
    OrderFlow one = orders();
    OrderFlow two = orders();
    int rounds = 20;

    for (int round = 0; round < rounds; round++) {
      String id = "order " + round;
      List<Object> started =
          atOnce(List.of(() -> pauseOf(one.run(id, "tea")), () -> pauseOf(two.run(id, "tea"))));
      String pause = pauseOf(one.find(id).orElseThrow());
      assertThat(started).containsExactly(pause, pause);

      List<Object> replies =
          atOnce(
              List.of(
                  () -> one.reply(pause, "one").result(), () -> two.reply(pause, "two").result()));
      assertThat(replies)
          .containsOnlyOnce(two.find(id).orElseThrow().result())
          .hasAtLeastOneElementOfType(PauseClosedException.class);
    }

    assertThat(nodes.calls()).hasSize(6 * rounds);
  }

  @Test
  void aReplicaDoesNotActOnItsOldCopyOfARun() {
    OrderFlow one = orders();
    String pause = pauseOf(one.run("a", "tea"));
    orders().reply(pause, "yes");

    time.advance(ofDays(3));
    settle();

    assertThat(one.find("a").orElseThrow().result()).isEqualTo("tea: yes");
    assertThatThrownBy(() -> one.reply(pause, "again")).isInstanceOf(PauseClosedException.class);
    assertThat(nodes.count("lapse")).isZero();
  }

  /** Starts a survey that is held in one branch, and returns the id of its pause in another. */
  private String busySurvey(SurveyFlow owner) {
    survey.hold("polish");
    owner.start("s", null);
    survey.awaitCalls("polish");
    until(() -> pauseOf(owner.find("s").orElseThrow()));
    return pauseOf(owner.find("s").orElseThrow());
  }

  @Test
  void aReplyAtAnotherReplicaIsCheckedThereAndTakenByTheOwner() {
    String pause = busySurvey(SurveyFlow.create(survey, database.open()));
    Survey idle = new Survey();
    SurveyFlow other = SurveyFlow.create(idle, database.open());

    assertThatThrownBy(() -> other.reply(pause, "NO!"))
        .isInstanceOf(InvalidReplyException.class)
        .hasMessageContaining("no shouting at 'ask'");
    assertThat(other.startReply(pause, "yes").pauses()).isEmpty();
    assertThatThrownBy(() -> other.reply(pause, "no")).isInstanceOf(PauseClosedException.class);
    survey.release("polish");

    assertThat(other.await("s", PATIENCE).result()).isEqualTo(Survey.RESULT);
    assertThat(idle.calls()).isEmpty();
  }

  @Test
  void ofRepliesAtTheOwnerAndAtOtherReplicasExactlyOneWins() {
    SurveyFlow owner = SurveyFlow.create(survey, database.open());
    String pause = busySurvey(owner);
    SurveyFlow other = SurveyFlow.create(new Survey(), database.open());

    List<String> replies = List.of("first", "second", "third");
    List<Object> outcomes =
        atOnce(
            List.of(
                () -> other.startReply(pause, "first"),
                () -> other.startReply(pause, "second"),
                () -> {
                  // Late enough that the others may be in the mailbox.
                  LockSupport.parkNanos(ofMillis(10).toNanos());
                  return owner.startReply(pause, "third");
                }));
    survey.release("polish");

    assertThat(outcomes).filteredOn(PauseClosedException.class::isInstance).hasSize(2);
    String winner =
        replies.get(outcomes.stream().map(Run.class::isInstance).toList().indexOf(true));
    assertThat(other.await("s", PATIENCE).result()).endsWith(winner);
  }

  @Test
  void aCancelAtAnotherReplicaInterruptsTheOwnersNodeAndClosesItsPause() {
    String pause = busySurvey(SurveyFlow.create(survey, database.open()));
    SurveyFlow other = SurveyFlow.create(new Survey(), database.open());

    assertThat(other.cancel("s").status()).isEqualTo(CANCELLED);

    survey.awaitInterrupt("polish");
    assertThatThrownBy(() -> other.reply(pause, "yes")).isInstanceOf(PauseClosedException.class);
  }

  /** Posts a reply to an owner that never looks at it, and closes that owner. */
  private CompletableFuture<Run<String>> replyAsTheOwnerLeaves(SurveyFlow other) {
    try (JdbcEngine deaf = database.open(TestDatabase.OPTIONS.withPollInterval(ofHours(1)))) {
      String pause = busySurvey(SurveyFlow.create(survey, deaf));
      CompletableFuture<Run<String>> reply =
          CompletableFuture.supplyAsync(
              () -> other.reply(pause, "yes"), task -> new Thread(task).start());
      until(() -> assertThat(database.rows("SELECT id FROM sluice_command")).hasSize(1));
      return reply;
    }
  }

  @Test
  void aReplyThatTheOwnerNeverLookedAtIsTakenWithTheRunEvenBeforeRecoveryStarts() {
    JdbcEngine other = database.open(TestDatabase.OPTIONS.withRecoveryDeferred());

    assertThat(replyAsTheOwnerLeaves(SurveyFlow.create(new Survey(), other)).join().result())
        .isEqualTo(Survey.RESULT);
  }

  @Test
  void aReplyThatTheOwnerNeverLookedAtIsTakenWithTheRun() {
    assertThat(
            replyAsTheOwnerLeaves(SurveyFlow.create(new Survey(), database.open())).join().result())
        .isEqualTo(Survey.RESULT);
  }

  @Test
  void aReplicaTakesUpNoRunForAnothersCallerBeforeItsRecoveryStarts() {
    JdbcOptions deaf = TestDatabase.OPTIONS.withPollInterval(ofHours(1)).withRecoveryDeferred();
    var unused = replyAsTheOwnerLeaves(SurveyFlow.create(new Survey(), database.open(deaf)));
    Survey early = new Survey();
    JdbcEngine starting = database.open(TestDatabase.OPTIONS.withRecoveryDeferred());
    SurveyFlow flow = SurveyFlow.create(early, starting);

    settle();
    assertThat(early.calls()).isEmpty();

    starting.startRecovery();
    reaches(COMPLETED, flow, "s");
  }

  @Test
  void nothingThatAFrozenReplicaWritesAfterWakingIsKept() throws Exception {
    try (ChildProcess child = new ChildProcess(folder, OrderProcess.class, database.url)) {
      child.send("hold charge", "start a");
      child.await("call a charge");
      child.signal("STOP");
      JdbcEngine engine = database.open(OrderProcess.options(time));
      reaches(PAUSED, OrderFlow.create(nodes, engine), "a");
      engine.close();
      List<String> stored = database.contents();

      child.send("release charge", "start b");
      child.signal("CONT");
      child.await("Paused");

      assertThat(child.printed())
          .anyMatch(line -> line.startsWith("call b mail"))
          .noneMatch(line -> line.startsWith("call a mail"));
      database.execute(
          "DELETE FROM sluice_run WHERE id = 'b'; DELETE FROM sluice_step WHERE run NOT IN (SELECT run FROM sluice_run); DELETE FROM sluice_pause WHERE run NOT IN (SELECT run FROM sluice_run)");
      assertThat(database.contents()).isEqualTo(stored);
      assertThat(nodes.calls()).containsExactly("charge", "mail", "approve");
    }
  }

  @Test
  void aStepIsRefusedOnceItsLeaseIsGoneEvenBeforeAnotherReplicaHasTheRun() {
    Order fenced = new Order();
    fenced.hold("charge");
    JdbcEngine engine = database.open(TestDatabase.on(time).withLease(ofDays(1)));
    OrderFlow.create(fenced, engine).start("a", "tea");
    fenced.awaitCalls("charge");
    database.execute("DELETE FROM sluice_worker");
    List<String> stored = database.contents();

    fenced.release("charge");
    until(() -> assertThat(engine.store.held.all()).isEmpty());

    assertThat(database.contents()).isEqualTo(stored);
    reaches(PAUSED, orders(), "a");
    assertThat(fenced.count("mail")).isZero();
  }

  @Test
  void aReplicaThatCouldNotRenewItsOwnLeaseGivesTheOthersTimeToRenewTheirs() throws Exception {
    Duration length = ofSeconds(4);
    Lease lease =
        new Lease(database.open(TestDatabase.OPTIONS.withLease(ofDays(1))).store.database, length);
    database.execute("UPDATE sluice_worker SET lease_ends = 0");
    Thread.sleep(length.toMillis() / 2 + 1);

    lease.renew();
    lease.freeRunsOfTheDead();

    assertThat(database.rows("SELECT id FROM sluice_worker")).hasSize(2);
  }
}
