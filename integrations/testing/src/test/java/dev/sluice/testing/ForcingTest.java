package dev.sluice.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Each;
import dev.sluice.From;
import dev.sluice.InvalidReplyException;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Subflow;
import dev.sluice.Workflow;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

@SluiceTest
class ForcingTest {
  @Workflow(start = "draft")
  static class Essay {
    @Node(next = "check")
    @Loop(max = 3, otherwise = "giveUp")
    @Retry(on = IOException.class, attempts = 3)
    CompletionStage<String> draft(NodeContext context) {
      context.emit("drafting");
      return CompletableFuture.completedFuture("text");
    }

    @Node
    @Route(when = "true", to = "review")
    @Route(when = Route.DEFAULT, to = "draft")
    boolean check() {
      return true;
    }

    @Node
    @Pause(response = Boolean.class)
    @Route(when = "true", to = "publish")
    @Route(when = Route.DEFAULT, to = "draft")
    String review() {
      return "Good?";
    }

    @Node
    String publish(@From("draft") String text) {
      return text;
    }

    @Node
    String giveUp() {
      return "gave up";
    }
  }

  @Workflow(start = "essays")
  static class Anthology {
    @Node
    @Subflow
    @Each(parallelism = 1)
    Chapter essays() {
      return new Chapter();
    }
  }

  @Workflow(start = "write")
  static class Chapter {
    @Node
    String write(String topic) {
      return topic;
    }
  }

  private final TestEngine engine;
  private final EssayFlow flow;

  ForcingTest(TestEngine engine) {
    this.engine = engine;
    this.flow = EssayFlow.create(new Essay(), engine);
  }

  @Test
  void aRouterThatAlwaysSaysNoShowsWhereItsLoopEnds() {
    engine.force("check").toReturn(false);
    Run<String> run = flow.run(null);
    assertThat(engine.trail(run))
        .hasToString("draft -> check -> draft -> check -> draft -> check -> giveUp");
    assertThat(engine.trail(run).emitted()).containsExactly("drafting", "drafting", "drafting");
  }

  @Test
  void aPersonWhoAlwaysSaysNoShowsWhereTheLoopEnds() {
    engine.force("review").toReply(false);
    Run<String> run = flow.run(null);
    assertThat(run.result()).isEqualTo("gave up");
    assertThat(engine.trail(run).attempts("review")).isEqualTo(3);
  }

  @Test
  void ordersApplyInTurnAndThenTheNodeIsItselfAgain() {
    engine.force("draft").times(2).toThrow(new IOException("down"));
    engine.force("draft").times(1).toReturn("forced");
    engine.force("review").times(1).toReply(true);

    Run<String> run = flow.run(null);
    assertThat(run.result()).isEqualTo("forced");
    assertThat(engine.trail(run).path()).containsExactly("draft", "check", "review", "publish");
    assertThat(engine.trail(run).attempts("draft")).isEqualTo(3);

    assertThat(flow.replyToReview(flow.run(null).pauses().get(0).id(), true).result())
        .isEqualTo("text");
  }

  @Test
  void aNewOrderReplacesOneThatHasNoEnd() {
    IOException down = new IOException("down");
    engine.force("draft").toThrow(down);
    Run<String> run = flow.run(null);
    assertThat(run.failure().cause()).containsSame(down);

    engine.force("draft").toReturn("mended");
    assertThat(flow.resume(run.id()).status()).isEqualTo(Run.Status.PAUSED);
  }

  @Test
  void aNodeOfAChildGoesByItsPath() {
    AnthologyFlow anthology = AnthologyFlow.create(new Anthology(), engine);
    engine.force("essays/write").times(1).toReturn("forced");
    assertThat(anthology.call(List.of("a", "b"))).containsExactly("forced", "b");
    assertThat(engine.lastTrail().path())
        .containsExactly("essays[0]", "essays/write[0]", "essays[1]", "essays/write[1]");
  }

  @Test
  void mistakesAreRefusedWhereTheyAreMade() {
    assertThatThrownBy(() -> engine.force("chek"))
        .hasMessageContaining("[check, draft, giveUp, publish, review]");
    assertThatThrownBy(() -> engine.force("check").toReturn("no"))
        .hasMessage("'check' returns java.lang.Boolean, not java.lang.String");
    assertThatThrownBy(() -> engine.force("check").toReply(true))
        .hasMessageContaining("does not pause");
    assertThatThrownBy(() -> engine.force("review").toReply("no"))
        .isInstanceOf(InvalidReplyException.class);
    assertThatThrownBy(() -> engine.force("review").times(0)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> TestEngine.create().force("check"))
        .hasMessageContaining("create the workflow");
    assertThatThrownBy(engine::lastTrail).hasMessageContaining("nothing has run");
  }

  @Test
  void interceptorsNestInTheOrderThatTheyWereAdded() {
    for (String mark : List.of("outer", "inner")) {
      engine.addInterceptor((site, call) -> mark + "(" + call.proceed() + ")");
    }
    assertThat(ChapterFlow.create(new Chapter(), engine).call("x")).isEqualTo("outer(inner(x))");
  }
}
