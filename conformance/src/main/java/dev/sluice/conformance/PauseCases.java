package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.InvalidReplyException;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.PauseClosedException;
import dev.sluice.PauseExpiredException;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.json.JsonReply;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pauses: how they open, and who gets to close them. */
abstract class PauseCases extends EngineCases {
  @Workflow(start = "draft")
  static final class Approval extends Probe {
    @Node(next = "approve")
    void draft() {
      called("draft");
    }

    @Node(next = "execute")
    @Pause(response = String.class, expires = "48h", onExpiry = "drop")
    String approve(@Input String plan) {
      called("approve");
      return plan + "?";
    }

    @Node
    String execute(String reply) {
      called("execute");
      return reply;
    }

    @Node
    String drop(String question) {
      return called("drop") + " " + question;
    }
  }

  private final Approval nodes = new Approval();

  private ApprovalFlow approval() {
    return ApprovalFlow.create(nodes, engine());
  }

  @Test
  void aReplyGoesOnFromThePauseAndNothingRunsTwice() {
    ApprovalFlow flow = approval();
    Run<String> paused = flow.run("ship");
    assertThat(nodes.calls()).containsExactly("draft", "approve");

    Run<String> done = flow.replyToApprove(onlyPause(paused).id(), "yes");

    assertThat(done.id()).isEqualTo(paused.id());
    assertThat(done.result()).isEqualTo("yes");
    assertThat(done.pauses()).isEmpty();
    assertThat(nodes.calls()).containsExactly("draft", "approve", "execute");
    assertThat(paused.status()).as("the earlier snapshot").isEqualTo(PAUSED);
  }

  @Test
  void anOpenPauseDescribesItself() {
    OpenPause pause = onlyPause(approval().run("run-1", "ship"));

    assertThat(pause.workflow()).isEqualTo(Approval.class.getCanonicalName());
    assertThat(pause.runId()).isEqualTo("run-1");
    assertThat(pause.node()).isEqualTo("approve");
    assertThat(pause.item()).isEmpty();
    assertThat(pause.question()).isEqualTo("ship?");
    assertThat(pause.schema()).isEqualTo("{\"type\":\"string\"}");
    assertThat(pause.expiresAt()).contains(time().now().plus(ofHours(48)));
  }

  @Test
  void aNumberIsNotAStringAndThePauseStaysOpenForAGoodReply() {
    ApprovalFlow flow = approval();
    String pauseId = onlyPause(flow.run("ship")).id();

    for (Object number : List.of(42, JsonReply.of("42"))) {
      assertThatThrownBy(() -> flow.reply(pauseId, number))
          .isInstanceOf(InvalidReplyException.class);
      assertThatThrownBy(() -> flow.startReply(pauseId, number))
          .isInstanceOf(InvalidReplyException.class);
    }

    assertThat(nodes.count("execute")).isZero();
    assertThat(flow.reply(pauseId, "yes").result()).isEqualTo("yes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"42", "true", "042", "NaN", "null", "{}", " ", ""})
  void textArrivesUnchangedWhateverItLooksLike(String text) {
    ApprovalFlow flow = approval();
    JsonReply json = JsonReply.of('"' + text + '"');

    assertThat(flow.reply(onlyPause(flow.run("ship")).id(), text).result()).isEqualTo(text);
    assertThat(flow.reply(onlyPause(flow.run("ship")).id(), json).result()).isEqualTo(text);
  }

  @Test
  void startReplyReturnsWhileTheRunGoesOn() {
    nodes.hold("execute");
    ApprovalFlow flow = approval();

    Run<String> run = flow.startReply(onlyPause(flow.run("ship")).id(), "yes");

    assertThat(run.status()).isEqualTo(RUNNING);
    assertThat(run.pauses()).isEmpty();
    nodes.release("execute");
    assertThat(flow.await(run.id(), PATIENCE).result()).isEqualTo("yes");
  }

  @Test
  void anIdThatWasNeverHandedOutIsClosed() {
    ApprovalFlow flow = approval();
    Run<String> run = flow.run("ship");
    String real = onlyPause(run).id();
    String nearMiss = real.substring(0, real.length() - 1) + (real.endsWith("0") ? "1" : "0");

    for (String guess : List.of("", "approve", run.id(), nearMiss)) {
      assertClosed(flow, guess, "yes");
    }
    assertClosed(RoundsFlow.create(new Rounds(), engine()), real, true);
    assertThat(status(flow, run.id())).isEqualTo(PAUSED);
  }

  @Test
  void anExpiryHandsTheQuestionToOnExpiryAndClosesThePause() {
    ApprovalFlow flow = approval();
    Events events = listen();
    Run<String> run = flow.run("ship");

    time().advanceToTimer(ofHours(48));

    assertThat(finished(flow, run.id()).result()).isEqualTo("drop ship?");
    assertThat(events.await(RunEvent.PauseExpired.class, 1).node()).isEqualTo("approve");
    assertClosed(flow, onlyPause(run).id(), "yes");
  }

  @Test
  void aReplyAtTheLastMomentCallsOffTheExpiry() {
    ApprovalFlow flow = approval();
    String pauseId = onlyPause(flow.run("ship")).id();
    time().advance(ofHours(48).minusSeconds(1));

    assertThat(flow.reply(pauseId, "yes").result()).isEqualTo("yes");

    time().advance(ofHours(1));
    settle();
    assertThat(nodes.count("drop")).isZero();
  }

  @Test
  void ofSeveralRepliesExactlyOneWins() {
    ApprovalFlow flow = approval();
    for (int round = 1; round <= 20; round++) {
      Run<String> run = flow.run("ship");

      List<Boolean> won = Race.between(List.of(reply(flow, run, "0"), reply(flow, run, "1")));

      assertThat(won).containsOnlyOnce(true);
      assertThat(finished(flow, run.id()).result()).isEqualTo(String.valueOf(won.indexOf(true)));
      assertThat(nodes.count("execute")).isEqualTo(round);
    }
  }

  @Test
  void ofAReplyAndTheExpiryExactlyOneWins() {
    ApprovalFlow flow = approval();
    Supplier<Boolean> expiry =
        () -> {
          time().advance(ofHours(48));
          return true;
        };
    for (int round = 1; round <= 20; round++) {
      Run<String> run = flow.run("ship");

      boolean replied = Race.between(List.of(reply(flow, run, "yes"), expiry)).get(0);

      assertThat(finished(flow, run.id()).result()).isEqualTo(replied ? "yes" : "drop ship?");
      assertThat(nodes.count("execute") + nodes.count("drop")).isEqualTo(round);
    }
  }

  @Test
  void aReplyThatLosesToACancelRunsNothing() {
    ApprovalFlow flow = approval();
    for (int round = 1; round <= 20; round++) {
      Run<String> run = flow.run("ship");
      Supplier<Boolean> cancel = () -> flow.cancel(run.id()).status() == CANCELLED;

      List<Boolean> won = Race.between(List.of(reply(flow, run, "yes"), cancel));

      assertThat(won).contains(true);
      assertThat(finished(flow, run.id()).status()).isEqualTo(won.get(1) ? CANCELLED : COMPLETED);
    }
  }

  /** Returns a task that answers the run's pause and tells whether the reply was taken. */
  private static Supplier<Boolean> reply(ApprovalFlow flow, Run<String> run, String reply) {
    return () -> {
      try {
        flow.reply(onlyPause(run).id(), reply);
        return true;
      } catch (PauseClosedException e) {
        return false;
      }
    };
  }

  @Workflow(start = "review")
  static final class Rounds {
    @Node
    @Loop(max = 5)
    @Pause(response = Boolean.class, expires = "1h")
    @Route(when = "true", to = "publish")
    @Route(when = Route.DEFAULT, to = "review")
    String review(@Input String title, NodeContext ctx) {
      return title + " v" + ctx.visit();
    }

    @Node
    List<Boolean> publish(@History("review") List<Boolean> replies) {
      return replies;
    }
  }

  @Test
  void everyVisitHasItsOwnPauseAndNoReplyIsUsedTwice() {
    RoundsFlow flow = RoundsFlow.create(new Rounds(), engine());
    OpenPause first = onlyPause(flow.run("essay"));
    OpenPause second = onlyPause(flow.replyToReview(first.id(), false));
    assertClosed(flow, first.id(), true);
    OpenPause third = onlyPause(flow.replyToReview(second.id(), false));

    assertThat(flow.replyToReview(third.id(), true).result()).containsExactly(false, false, true);
    assertThat(List.of(first.id(), second.id(), third.id())).doesNotHaveDuplicates();
    assertThat(third.question()).isEqualTo("essay v3");
  }

  @Test
  void anExpiryFailsTheRunByDefaultAndResumingAsksAgain() {
    RoundsFlow flow = RoundsFlow.create(new Rounds(), engine());
    OpenPause expired = onlyPause(flow.run("essay"));
    time().advanceToTimer(ofHours(1));
    assertFailed(finished(flow, expired.runId()), "review", PauseExpiredException.class);

    OpenPause reopened = onlyPause(flow.resume(expired.runId()));

    assertClosed(flow, expired.id(), true);
    assertThat(reopened.question()).isEqualTo("essay v1");
    assertThat(flow.replyToReview(reopened.id(), true).result()).containsExactly(true);
  }
}
