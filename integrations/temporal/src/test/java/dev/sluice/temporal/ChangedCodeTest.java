package dev.sluice.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.Engine;
import dev.sluice.NoRouteException;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.conformance.harness.Release;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** A run keeps its graph, while the bodies of its nodes follow each deploy. */
@EnabledIf(value = Server.IS_REAL, disabledReason = Server.NO_HANDOVER)
class ChangedCodeTest extends OnTemporal {
  private static final Duration A_WHILE = Duration.ofMinutes(2);

  private static final String ASK =
      """
      @Node(next = "sort") @Pause(response = String.class) String first(String order) { return order; }
      """;

  private static final String ORIGINAL =
      ASK
          + """
          @Node @Route(when = "a", to = "air") @Route(when = "b", to = "boat") @Route(when = Route.DEFAULT, to = Route.FAIL)
          String sort(String way) { return way; }
          @Node String air() { return "old air"; }
          @Node String boat() { return "old boat"; }
          """;

  @TempDir private static Path folder;
  private static Release original;

  private Engine deployed;

  @BeforeAll
  static void compile() throws IOException {
    original = Release.of(folder, ORIGINAL);
  }

  private Runner<String, Object> deploy(Release release) throws ReflectiveOperationException {
    if (deployed != null) {
      deployed.close();
    }
    deployed = worker();
    return release.on(deployed);
  }

  @Test
  void aRunFollowsItsOwnEdgesAndRoutesWithTheNewBodies() throws Exception {
    Release next =
        Release.of(
            folder,
            ASK
                + """
                @Node @Route(when = "b", to = "air") @Route(when = "c", to = "boat") @Route(when = Route.DEFAULT, to = Route.FAIL)
                String sort(String way) { return way; }
                @Node String air() { return "new air"; }
                @Node(next = "customs") String boat() { return "new boat"; }
                @Node String customs() { return "customs"; }
                """);
    Runner<String, Object> before = deploy(original);
    List<String> pauses =
        Stream.of("a", "b", "c").map(order -> before.run(order).pauses().get(0).id()).toList();

    Runner<String, Object> after = deploy(next);

    assertThat(after.reply(pauses.get(0), "a").result()).isEqualTo("new air");
    assertThat(after.reply(pauses.get(1), "b").result()).isEqualTo("new boat");
    assertThat(after.reply(pauses.get(2), "c").failure().type())
        .isEqualTo(NoRouteException.class.getName());
    assertThat(after.reply(after.run("new").pauses().get(0).id(), "c").result())
        .isEqualTo("customs");
  }

  @Test
  void aNodeThatIsGoneHoldsTheRunUntilARollbackOrACancel() throws Exception {
    Release renamed = Release.of(folder, ORIGINAL.replace("boat", "ship"));
    Runner<String, Object> before = deploy(original);
    Run<Object> kept = before.run("kept");
    Run<Object> dropped = before.run("dropped");

    Runner<String, Object> after = deploy(renamed);
    after.startReply(dropped.pauses().get(0).id(), "b");

    assertThatThrownBy(() -> after.reply(kept.pauses().get(0).id(), "b"))
        .isInstanceOf(ChangedWorkflowException.class)
        .hasMessageContainingAll(kept.id(), "the node 'boat' is no longer in the workflow");
    assertThat(after.find(kept.id()).orElseThrow().status()).isEqualTo(Run.Status.RUNNING);
    assertThat(after.cancel(dropped.id()).status()).isEqualTo(Run.Status.CANCELLED);

    Runner<String, Object> rolledBack = deploy(original);
    Awaitility.await()
        .atMost(A_WHILE)
        .until(() -> rolledBack.find(kept.id()).orElseThrow().status().isFinished());
    assertThat(rolledBack.find(kept.id()).orElseThrow().result()).isEqualTo("old boat");
  }

  @Test
  void aNodeThatNowReadsWhatTheRunDoesNotKeepIsNotCalledWithoutIt() throws Exception {
    Release greedy =
        Release.of(folder, ORIGINAL.replace("String air()", "String air(@Input String order)"));
    String pause = deploy(original).run("tea").pauses().get(0).id();

    Runner<String, Object> after = deploy(greedy);

    assertThatThrownBy(() -> after.reply(pause, "a"))
        .isInstanceOf(ChangedWorkflowException.class)
        .hasMessageContaining("'air' now reads");
  }
}
