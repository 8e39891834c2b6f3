package dev.sluice.conformance;

import static dev.sluice.conformance.harness.Waits.settle;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sluice.Each;
import dev.sluice.Failure;
import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OnError;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Nodes that are mapped over a list. */
abstract class EachCases extends EngineCases {
  private static final List<String> ABC = List.of("a", "b", "c");

  @Workflow(start = "shout")
  static final class Mapping extends Probe {
    @Node
    @Each
    @Retry(on = Outage.class, attempts = 2, delay = "0ms")
    String shout(String word) {
      return called(word) + "!";
    }
  }

  @Test
  void noItemsGiveAnEmptyList() {
    assertThat(MappingFlow.create(new Mapping(), engine()).run(List.of()).result()).isEmpty();
  }

  @Test
  void resultsKeepTheOrderOfTheItemsHoweverTheyFinish() {
    Mapping nodes = new Mapping();
    nodes.hold("a", "b");
    MappingFlow flow = MappingFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start(ABC).id();

    assertThat(events.await(RunEvent.NodeSucceeded.class, 1).item()).containsExactly(2);
    nodes.release("b");
    assertThat(events.await(RunEvent.NodeSucceeded.class, 2).item()).containsExactly(1);
    nodes.release("a");

    assertThat(finished(flow, id).result()).containsExactly("a!", "b!", "c!");
  }

  @Test
  void onlyTheItemThatFailedIsRetried() {
    Mapping nodes = new Mapping();
    nodes.failNext("b", 1);

    assertThat(MappingFlow.create(nodes, engine()).run(ABC).result())
        .containsExactly("a!", "b!", "c!");
    assertThat(nodes.calls()).containsExactlyInAnyOrder("a", "b", "b", "c");
  }

  @Test
  void oneFailureCancelsTheRestAndResumingRepeatsNoFinishedItem() {
    Mapping nodes = new Mapping();
    nodes.hold("b", "c");
    nodes.failNext("b", 2);
    MappingFlow flow = MappingFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start(ABC).id();
    events.awaitSuccess("shout");
    nodes.awaitCalls("c");

    nodes.release("b");

    assertFailed(finished(flow, id), "shout", Outage.class);
    nodes.awaitInterrupt("c");
    nodes.release("c");
    assertThat(flow.resume(id).result()).containsExactly("a!", "b!", "c!");
    assertThat(nodes.calls()).containsExactlyInAnyOrder("a", "b", "b", "b", "c", "c");
  }

  @Test
  void sixteenItemsRunAtOnceByDefault() {
    Mapping nodes = new Mapping();
    nodes.hold("a");
    MappingFlow flow = MappingFlow.create(nodes, engine());
    String id = flow.start(Collections.nCopies(40, "a")).id();
    nodes.awaitCount("a", 16);
    settle();

    nodes.release("a");

    assertThat(finished(flow, id).result()).hasSize(40);
    assertThat(nodes.peak()).isEqualTo(16);
  }

  @Test
  void aLongListIsMappedWhole() {
    List<String> words =
        IntStream.range(0, harness().scaled(20_000)).mapToObj(n -> "w" + n).toList();

    assertThat(MappingFlow.create(new Mapping(), engine()).run(words).result())
        .isEqualTo(words.stream().map(word -> word + "!").toList());
  }

  record Batch(String site, List<String> pages) {}

  @Workflow(start = "fetch")
  static final class Crawl extends Probe {
    @Node
    @Each(of = "pages", parallelism = 2, fallback = "placeholder")
    @Timeout("10s")
    String fetch(String page, @Input Batch batch) {
      return batch.site() + "/" + called(page);
    }

    String placeholder(String page, Failure failure) {
      return page + ": " + failure.type();
    }
  }

  @Test
  void aFreedSlotGoesToTheNextItemAtOnce() {
    Crawl nodes = new Crawl();
    nodes.hold("a", "b");
    CrawlFlow flow = CrawlFlow.create(nodes, engine());
    String id = flow.start(new Batch("x", ABC)).id();
    nodes.awaitCalls("a", "b");
    settle();
    assertThat(nodes.count("c")).isZero();

    nodes.release("b");
    nodes.awaitCalls("c");
    nodes.release("a");

    assertThat(finished(flow, id).result()).containsExactly("x/a", "x/b", "x/c");
  }

  @Test
  void theFallbackStandsInForAnItemThatFailsOrTimesOut() {
    Crawl nodes = new Crawl();
    nodes.failNext("a", 1);
    nodes.hold("c");
    CrawlFlow flow = CrawlFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start(new Batch("x", ABC)).id();
    nodes.awaitCalls("c");
    events.await(RunEvent.AttemptFailed.class, 1);
    until(
        () ->
            assertThat(events.of(RunEvent.NodeSucceeded.class))
                .extracting(RunEvent.NodeSucceeded::output)
                .contains("x/b"));

    time().advanceToTimer(ofSeconds(10));

    assertThat(finished(flow, id).result())
        .containsExactly(
            "a: " + Outage.class.getName(), "x/b", "c: " + NodeTimeoutException.class.getName());
  }

  @Workflow(start = "rate")
  static final class Survey extends Probe {
    @Node
    @Each(parallelism = 1)
    @Pause(response = Integer.class)
    @OnError(to = "abandon")
    String rate(String film) {
      return called(film);
    }

    @Node
    List<Integer> abandon(Failure failure) {
      return List.of(-failure.attempts());
    }
  }

  @Test
  void aPausedItemHoldsNoSlot() {
    SurveyFlow flow = SurveyFlow.create(new Survey(), engine());

    Run<List<Integer>> run = flow.run(ABC);

    assertThat(run.pauses())
        .extracting(OpenPause::question, OpenPause::item)
        .containsExactly(tuple("a", List.of(0)), tuple("b", List.of(1)), tuple("c", List.of(2)));
    flow.replyToRate(pauseAsking(run, "c"), 3);
    flow.replyToRate(pauseAsking(run, "a"), 1);
    assertThat(flow.replyToRate(pauseAsking(run, "b"), 2).result()).containsExactly(1, 2, 3);
  }

  @Test
  void eachSnapshotKeepsThePausesThatWereOpenWhenItWasTaken() {
    SurveyFlow flow = SurveyFlow.create(new Survey(), engine());
    Run<List<Integer>> run = flow.run(List.of("a", "b", "c", "d", "e"));
    List<Run<List<Integer>>> snapshots = new ArrayList<>(List.of(run));

    for (String item : List.of("c", "a", "e", "b", "d")) {
      snapshots.add(flow.replyToRate(pauseAsking(run, item), 1));
    }

    assertThat(snapshots)
        .map(
            snapshot ->
                snapshot.pauses().stream()
                    .map(pause -> (String) pause.question())
                    .collect(Collectors.joining()))
        .containsExactly("abcde", "abde", "bde", "bd", "d", "");
  }

  @Test
  void anItemsFailureGoesToTheNodesHandlerAndStartsNoMoreItems() {
    Survey nodes = new Survey();
    nodes.failNext("b", 1);

    Run<List<Integer>> run = SurveyFlow.create(nodes, engine()).run(ABC);

    assertThat(run.result()).containsExactly(-1);
    assertThat(nodes.calls()).containsExactly("a", "b");
    assertThat(engine().pauses(Query.all()).items()).isEmpty();
  }
}
