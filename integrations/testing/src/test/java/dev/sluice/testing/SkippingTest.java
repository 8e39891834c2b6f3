package dev.sluice.testing;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.CancelOthers;
import dev.sluice.Delay;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

@SluiceTest
@org.junit.jupiter.api.Timeout(60)
class SkippingTest {
  @Workflow(start = "fetch")
  static class Backoff {
    @Node
    @Delay("7d")
    @Retry(on = IOException.class, attempts = 4, delay = "1m", maxDelay = "1h", jitter = 0)
    String fetch(NodeContext context) throws IOException {
      if (context.attempt() < 4) {
        throw new IOException("busy");
      }
      return "fetched";
    }
  }

  @Workflow(start = "approve")
  static class Approval {
    @Node(next = "done")
    @Pause(response = String.class, expires = "1ms", onExpiry = "remind")
    String approve() {
      return "May I?";
    }

    @Node(next = "done")
    @Pause(response = String.class, expires = "48h", onExpiry = "giveUp")
    String remind() {
      return "May I, now?";
    }

    @Node
    String done(String reply) {
      return reply;
    }

    @Node
    String giveUp() {
      return "nobody answered";
    }
  }

  @Workflow(start = {"work", "giveUp"})
  static class Race {
    final CountDownLatch working = new CountDownLatch(1);
    final CountDownLatch finish = new CountDownLatch(1);

    @Node(next = "first")
    @Timeout("30m")
    String work() throws InterruptedException {
      working.countDown();
      finish.await();
      return "worked";
    }

    @Node(next = "first")
    @Delay("1h")
    String giveUp() {
      return "gave up";
    }

    @Node
    @CancelOthers
    String first(String answer) {
      return answer;
    }
  }

  @Workflow(start = {"slow", "quick"})
  static class Staggered {
    @Node
    @Delay("5m")
    void slow() {}

    @Node(next = "then")
    @Delay("2m")
    void quick() {}

    @Node(next = "last")
    @Delay("2m")
    void then() {}

    @Node
    @Delay("2m")
    void last() {}
  }

  @Workflow(start = {"ask", "later"})
  static class AskAndWait {
    @Node
    @Pause(response = Boolean.class, expires = "1h")
    @Route(when = Route.DEFAULT, to = Route.END)
    String ask() {
      return "Well?";
    }

    @Node
    @Delay("2h")
    void later() {}
  }

  @Workflow(start = "child")
  static class Impatient {
    @Node
    @Subflow
    @Timeout("1h")
    Backoff child() {
      return new Backoff();
    }
  }

  @Workflow(start = "hang")
  static class Hanging {
    @Node
    @Timeout("50ms")
    void hang() throws InterruptedException {
      new CountDownLatch(1).await();
    }
  }

  @Test
  void delaysAndBackoffTakeNoTime(TestEngine engine) {
    assertThat(BackoffFlow.create(new Backoff(), engine).call()).isEqualTo("fetched");
    assertThat(engine.lastTrail().waits())
        .containsExactly(Duration.ofDays(7), ofMinutes(1), ofMinutes(2), ofMinutes(4));
  }

  @RepeatedTest(20)
  void parallelWaitsEndInTheOrderOfTheirTimes(TestEngine engine) {
    StaggeredFlow.create(new Staggered(), engine).call();
    assertThat(engine.lastTrail().path()).containsExactly("quick", "then", "slow", "last");
  }

  @Test
  void aWorkingNodeIsOvertakenNeitherInItsOwnRunNorByAnother(TestEngine engine)
      throws InterruptedException {
    Race race = new Race();
    RaceFlow flow = RaceFlow.create(race, engine);
    flow.start("race", null);
    race.working.await();

    BackoffFlow.create(new Backoff(), engine).call();
    race.finish.countDown();

    assertThat(flow.await("race", ofMinutes(1)).result()).isEqualTo("worked");
  }

  @Test
  void aPauseOutlastsTheWaitsOfItsOwnRun(TestEngine engine) {
    AskAndWaitFlow flow = AskAndWaitFlow.create(new AskAndWait(), engine);
    Run<Void> run = flow.run(null);
    assertThat(engine.trail(run).path()).containsExactly("ask", "later");
    assertThat(flow.replyToAsk(run.pauses().get(0).id(), true).status())
        .isEqualTo(Run.Status.COMPLETED);
  }

  @Test
  void aPauseOutlastsRealTimeAndOtherRuns(TestEngine engine) {
    ApprovalFlow flow = ApprovalFlow.create(new Approval(), engine);
    Run<String> run = flow.run(null);

    BackoffFlow.create(new Backoff(), engine).call();
    HangingFlow.create(new Hanging(), engine).run(null);

    assertThat(flow.replyToApprove(run.pauses().get(0).id(), "yes").result()).isEqualTo("yes");
  }

  @RepeatedTest(20)
  void expireGoesToTheNextExpiryAndWaitsForTheRun(TestEngine engine) {
    Run<String> run = engine.expire(ApprovalFlow.create(new Approval(), engine).run(null));
    assertThat(run.pauses()).extracting(OpenPause::node).containsExactly("remind");

    Run<String> ended = engine.expire(run);
    assertThat(ended.result()).isEqualTo("nobody answered");
    assertThatThrownBy(() -> engine.expire(ended))
        .hasMessageContaining("no open pause that expires");
  }

  @RepeatedTest(20)
  void aPauseThatAnAdvanceOpensGetsItsFullTime(TestEngine engine) {
    ApprovalFlow flow = ApprovalFlow.create(new Approval(), engine);
    flow.run("late", null);

    engine.advance(Duration.ofDays(365));

    OpenPause reminder = flow.await("late", ofMinutes(1)).pauses().get(0);
    assertThat(reminder.node()).isEqualTo("remind");
    assertThat(reminder.expiresAt()).contains(engine.now().plus(ofHours(48)));
  }

  @Test
  void aHangingNodeMeetsItsTimeoutInRealTime(TestEngine engine) {
    assertThatThrownBy(HangingFlow.create(new Hanging(), engine)::call)
        .hasCauseInstanceOf(NodeTimeoutException.class);
  }

  @Test
  void anAdvanceTimesOutAWorkingNode(TestEngine engine) throws InterruptedException {
    Race race = new Race();
    RaceFlow flow = RaceFlow.create(race, engine);
    flow.start("race", null);
    race.working.await();

    engine.advance(ofHours(2));

    assertThat(flow.find("race").orElseThrow().failure().type())
        .isEqualTo(NodeTimeoutException.class.getName());
  }

  @Test
  void skippedWaitsCountAgainstTheTimeoutOfTheirChild(TestEngine engine) {
    assertThatThrownBy(ImpatientFlow.create(new Impatient(), engine)::call)
        .hasCauseInstanceOf(NodeTimeoutException.class);
    assertThat(engine.lastTrail().path()).containsExactly("child");
  }

  @Test
  void withoutSkippingAWaitEndsAtItsTimeAndNoSooner(TestEngine engine) {
    engine.stopSkipping();
    Run<String> run = BackoffFlow.create(new Backoff(), engine).start(null);

    engine.advance(Duration.ofDays(7).minusMillis(1));
    assertThat(engine.trail(run).path()).isEmpty();
    engine.advance(Duration.ofMillis(1));
    assertThat(engine.trail(run).path()).containsExactly("fetch");
  }

  @Test
  void timeDoesNotGoBack(TestEngine engine) {
    assertThatThrownBy(() -> engine.advance(ofHours(-1))).hasMessageContaining("cannot go back");
  }
}
