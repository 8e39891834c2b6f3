package dev.sluice.jdbc;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunHistory;
import dev.sluice.StorageException;
import dev.sluice.UnknownRunException;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.driver.Request;
import dev.sluice.driver.RunLostException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class UpkeepTest extends DatabaseCases {
  UpkeepTest(TestDatabase.Kind kind) {
    super(kind);
  }

  private static <T> List<T> everyPage(Query query, Function<Query, Page<T>> list) {
    Page<T> page = list.apply(query);
    List<T> items = new ArrayList<>(page.items());
    page.next().ifPresent(next -> items.addAll(everyPage(query.withAfter(next), list)));
    return items;
  }

  @Test
  void theHistoryHasEveryStepWithItsValuesAPageAtATime() {
    JdbcEngine engine = database.open(time);
    OrderFlow flow = OrderFlow.create(nodes, engine);
    Instant start = time.now();
    nodes.failNext("charge", 1);
    flow.start("a", "tea");
    time.advanceToTimer(ofHours(1));
    flow.reply(pauseOf(reaches(PAUSED, flow, "a")), "yes");

    List<RunHistory.Entry> history =
        everyPage(Query.all().withLimit(2), page -> engine.history(Order.NAME, "a", page));

    assertThat(history)
        .map(
            entry ->
                (entry.kind()
                        + " "
                        + entry.node()
                        + " "
                        + entry.detail().lines().findFirst().orElse(""))
                    .trim()
                    .replace("  ", " "))
        .containsExactly(
            "RUN_STARTED \"tea\"",
            "NODE_STARTED reserve",
            "NODE_SUCCEEDED reserve \"tea\"",
            "NODE_STARTED charge",
            "ATTEMPT_FAILED charge " + Outage.class.getName() + ": charge #1",
            "RETRY_PLANNED charge 1h",
            "NODE_STARTED charge",
            "NODE_SUCCEEDED charge \"tea for $5\"",
            "NODE_STARTED mail",
            "NODE_SUCCEEDED mail \"tea for $5\"",
            "NODE_STARTED approve",
            "PAUSED approve \"tea for $5?\"",
            "NODE_SUCCEEDED approve \"yes\"",
            "NODE_STARTED ship",
            "NODE_SUCCEEDED ship \"tea: yes\"",
            "RUN_ENDED COMPLETED");
    assertThat(history.get(0).at()).isEqualTo(start);
    assertThat(history.get(6))
        .extracting(RunHistory.Entry::attempt, RunHistory.Entry::at)
        .containsExactly(2, time.now());
    assertThatThrownBy(() -> engine.history(Order.NAME, "b", Query.all()))
        .isInstanceOf(UnknownRunException.class);
  }

  @Test
  void pausesAndRunsAreListedByWorkflowAndStatusAcrossPages() {
    JdbcEngine engine = database.open(time);
    OrderFlow orders = OrderFlow.create(nodes, engine);
    Survey survey = new Survey();
    SurveyFlow surveys = SurveyFlow.create(survey, engine);
    orders.run("a", "tea");
    surveys.run("b", null);
    orders.cancel(orders.run("c", "tea").id());
    survey.hold("polish");
    for (String id : List.of("d", "e")) {
      surveys.start(id, null);
      until(() -> pauseOf(surveys.find(id).orElseThrow()));
    }
    orders.run("f", "tea");

    Query all = Query.all().withLimit(1);
    Query ofSurveys = all.withWorkflow(Survey.class.getName());
    Function<Query, String> runs =
        query -> everyPage(query, engine::runs).stream().map(Run::id).collect(Collectors.joining());
    Function<Query, String> pauses =
        query ->
            everyPage(query, engine::pauses).stream()
                .map(OpenPause::runId)
                .collect(Collectors.joining());
    List<Query> queries =
        List.of(
            all,
            all.withStatus(PAUSED),
            all.withStatus(RUNNING),
            all.withStatus(CANCELLED),
            ofSurveys,
            ofSurveys.withStatus(PAUSED),
            ofSurveys.withStatus(RUNNING),
            all.withWorkflow(Order.NAME),
            all.withWorkflow(Order.NAME).withStatus(RUNNING));

    assertThat(queries)
        .map(runs)
        .containsExactly("fedcba", "fba", "ed", "c", "edb", "b", "ed", "fca", "");
    assertThat(queries)
        .map(pauses)
        .containsExactly("abdef", "abf", "de", "", "bde", "b", "de", "af", "");
    assertThatThrownBy(() -> engine.runs(all.withAfter("1 OR 1=1")))
        .hasMessageContaining("not the cursor of a page");
  }

  @Test
  void runsOfAWorkflowThatIsNotRegisteredAreListedWithoutTheirValues() {
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow.create(nodes, engine).run("a", "tea");
    }

    OpenPause pause = database.open(time).pauses(Query.all()).items().get(0);

    assertThat(pause.node()).isEqualTo("approve");
    assertThat(pause.schema()).contains("string");
    assertThatThrownBy(pause::question).hasMessageContaining("before its runner is created");
  }

  @Test
  void onlyRunsThatFinishedLongEnoughAgoAreDeletedAndNothingOfThemStays() {
    JdbcEngine engine = database.open(time);
    OrderFlow flow = OrderFlow.create(nodes, engine);
    flow.reply(pauseOf(flow.run("completed", "tea")), "yes");
    flow.cancel(flow.run("cancelled", "tea").id());
    nodes.failNext("reserve", 1);
    flow.run("failed", "tea");
    flow.run("paused", "tea");
    String late = pauseOf(flow.run("recent", "tea"));
    time.advance(ofHours(2));
    flow.reply(late, "yes");

    assertThat(engine.deleteFinishedRuns(ofHours(3))).isZero();
    assertThat(engine.deleteFinishedRuns(ofHours(1))).isEqualTo(3);

    assertThat(engine.runs(Query.all()).items()).map(Run::id).containsExactly("recent", "paused");
    assertThat(database.number("SELECT count(DISTINCT run) FROM sluice_step")).isEqualTo(2);
    assertThatThrownBy(() -> flow.resume("failed")).isInstanceOf(UnknownRunException.class);
    assertThat(flow.run("failed", "coffee").status()).isEqualTo(PAUSED);
    assertThatThrownBy(() -> engine.deleteFinishedRuns(ofHours(-1)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aResumeThatLosesToADeletionRunsNothingAndLeavesNothing() {
    JdbcEngine engine = database.open(time);
    nodes.failNext("reserve", 1);
    OrderFlow.create(nodes, engine).run("a", "tea");
    StoredRun found = engine.store.held.all().iterator().next();
    time.advance(ofHours(2));
    engine.deleteFinishedRuns(ofHours(1));

    assertThatThrownBy(() -> found.execution.resume(false, Request.OF_ENGINE))
        .isInstanceOf(RunLostException.class);

    assertThat(database.contents()).isEmpty();
    assertThat(nodes.calls()).containsExactly("reserve");
  }

  @Workflow(start = "ask")
  static final class Poll {
    @Node
    @Pause(response = String.class, expires = "1h")
    String ask() {
      return "Well?";
    }
  }

  @Test
  void pausedRunsLeaveMemoryAndStillExpireAndAreDeletedInBatches() {
    JdbcEngine engine = database.open(time);
    PollFlow flow = PollFlow.create(new Poll(), engine);
    int count = 1_100;
    IntStream.range(0, count).parallel().forEach(id -> flow.run("poll " + id, null));

    until(() -> assertThat(engine.store.held.all()).hasSize(500));
    assertThat(time.pending()).hasSize(500);
    time.advance(ofHours(1));

    until(
        () ->
            assertThat(engine.runs(Query.all().withStatus(PAUSED).withLimit(1)).items()).isEmpty());
    time.advance(ofHours(1));
    assertThat(engine.deleteFinishedRuns(Duration.ZERO)).isEqualTo(count);
  }

  @Workflow(start = "ask")
  static final class Review {
    Runnable onCheck = () -> {};

    @Node
    @Pause(response = String.class, check = "check")
    String ask(Integer length) {
      return "x".repeat(length);
    }

    void check(String question, String reply) {
      onCheck.run();
    }
  }

  @Test
  void aReplyGetsThroughThoughItsRunLeavesMemoryWheneverItIsChecked() {
    JdbcEngine engine = database.open(time);
    Review review = new Review();
    ReviewFlow flow = ReviewFlow.create(review, engine);
    String pause = pauseOf(flow.run("a", 1));
    AtomicInteger checks = new AtomicInteger();
    review.onCheck =
        () -> {
          assertThat(checks.incrementAndGet()).isOne();
          String large = flow.run(9 << 20).id();
          until(
              () -> assertThat(engine.store.held.all()).map(StoredRun::id).containsExactly(large));
        };

    assertThat(flow.reply(pause, "yes").result()).isEqualTo("yes");
  }

  @Test
  void aNewerFormatIsRefusedAndLeftAlone() {
    try (JdbcEngine engine = database.open(time)) {
      OrderFlow.create(nodes, engine).run("a", "tea");
    }
    database.execute("UPDATE sluice_format SET version = 2");
    List<String> stored = database.contents();

    assertThatThrownBy(database::open)
        .isInstanceOf(StorageException.class)
        .hasMessageContainingAll("format 2", "upgrade Sluice");

    assertThat(database.contents()).isEqualTo(stored);
    database.execute("UPDATE sluice_format SET version = 1");
    assertThat(orders().find("a")).isPresent();
  }
}
