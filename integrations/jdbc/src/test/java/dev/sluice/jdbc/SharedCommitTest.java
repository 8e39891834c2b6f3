package dev.sluice.jdbc;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Each;
import dev.sluice.EngineOptions;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.RunEvent;
import dev.sluice.RunHistory;
import dev.sluice.Runner;
import dev.sluice.Workflow;
import dev.sluice.jdbc.sql.Commit;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class SharedCommitTest extends DatabaseCases {
  private static final List<Integer> LENGTHS = List.of(1, 2, 3, 4, 5, 6);

  private final List<Runnable> attempts = new CopyOnWriteArrayList<>();
  private final Queue<RunEvent> outcomes = new ConcurrentLinkedQueue<>();

  SharedCommitTest(TestDatabase.Kind kind) {
    super(kind);
  }

  @Workflow(start = "pad")
  static final class Padding {
    @Node
    @Each
    String pad(Integer length) {
      return "x".repeat(length);
    }
  }

  @Workflow(start = "ask")
  static final class Asking {
    @Node
    @Each
    @Pause(response = String.class)
    int ask(Integer number) {
      return number;
    }
  }

  /** Opens an engine whose attempts the test runs itself. */
  private JdbcEngine open() {
    return database.open(
        TestDatabase.OPTIONS
            .withLease(Duration.ofDays(1))
            .withEngine(EngineOptions.defaults().withExecutor(attempts::add)));
  }

  /** Holds a run in the listener of one item's outcome, until all the other items have ended. */
  private void endTogether(Runner<List<Integer>, ?> flow, List<Integer> items, Runnable meanwhile)
      throws InterruptedException {
    CompletableFuture<Boolean> allEnded = new CompletableFuture<>();
    flow.withListener(
            event -> {
              if (event instanceof RunEvent.NodeSucceeded || event instanceof RunEvent.Paused) {
                outcomes.add(event);
                allEnded.join();
              }
            })
        .start("a", items);
    until(() -> assertThat(attempts).hasSameSizeAs(items));
    Thread first = new Thread(attempts.get(0));
    first.start();
    until(() -> assertThat(outcomes).hasSize(1));
    Thread second = new Thread(attempts.get(1));
    second.start();
    until(() -> assertThat(LockSupport.getBlocker(second)).isNotNull());
    attempts.subList(2, items.size()).forEach(Runnable::run);
    meanwhile.run();
    allEnded.complete(true);
    first.join();
    second.join();
  }

  private List<String> stepsInEachCommit() {
    return database.rows("SELECT count(*) FROM sluice_step GROUP BY token ORDER BY min(seq)");
  }

  @Test
  void outcomesThatAreReadyTogetherShareACommitAndEachKeepsItsValueInTheHistory() throws Exception {
    JdbcEngine engine = open();

    endTogether(PaddingFlow.create(new Padding(), engine), LENGTHS, () -> {});

    assertThat(stepsInEachCommit()).containsExactly("1", "1", "5");
    assertThat(engine.history(Padding.class.getName().replace('$', '.'), "a", Query.all()).items())
        .filteredOn(entry -> entry.kind() == RunHistory.Kind.NODE_SUCCEEDED)
        .map(entry -> entry.item() + entry.detail().replace("\"", ""))
        .containsExactlyInAnyOrder(
            "[0]x", "[1]xx", "[2]xxx", "[3]xxxx", "[4]xxxxx", "[5]xxxxxx", "[]");
  }

  @Test
  void pausesThatOpenedInOneCommitAreAnsweredAfterARestart() throws Exception {
    try (JdbcEngine engine = open()) {
      endTogether(AskingFlow.create(new Asking(), engine), LENGTHS, () -> {});
    }
    assertThat(stepsInEachCommit()).containsExactly("1", "1", "5");

    AskingFlow flow = AskingFlow.create(new Asking(), database.open());
    reaches(PAUSED, flow, "a")
        .pauses()
        .forEach(pause -> flow.reply(pause.id(), "#" + pause.question()));

    assertThat(reaches(COMPLETED, flow, "a").result())
        .containsExactly("#1", "#2", "#3", "#4", "#5", "#6");
  }

  @Test
  void largeOutcomesAreSpreadOverSeveralCommits() throws Exception {
    int length = (int) Commit.FULL_CHARS;
    PaddingFlow flow = PaddingFlow.create(new Padding(), open());

    endTogether(flow, Collections.nCopies(4, length), () -> {});

    assertThat(stepsInEachCommit()).containsExactly("1", "1", "2", "1");
    assertThat(reaches(COMPLETED, flow, "a").result())
        .map(String::length)
        .containsExactly(length, length, length, length);
  }

  @Test
  void noOutcomeOfARefusedCommitIsStoredOrHeard() throws Exception {
    endTogether(
        PaddingFlow.create(new Padding(), open()),
        LENGTHS,
        () -> database.execute("DELETE FROM sluice_worker"));

    assertThat(stepsInEachCommit()).containsExactly("1", "1");
    assertThat(outcomes).hasSize(1);
  }
}
