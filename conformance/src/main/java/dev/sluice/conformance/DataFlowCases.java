package dev.sluice.conformance;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.RUNNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a node's parameters receive, and what a run returns. */
abstract class DataFlowCases extends EngineCases {
  record Order(String sku, int quantity) {}

  record Invoice(Order order, long cents, List<String> notes) {}

  @Workflow(start = "price")
  static final class Billing {
    @Node(next = "tax")
    long price(Order order) {
      return order.quantity() * 100L;
    }

    @Node(next = "invoice")
    long tax(long net) {
      return net + net / 5;
    }

    @Node
    Invoice invoice(@From("price") long net, long gross, @Input Order order, NodeContext ctx) {
      return new Invoice(order, gross, List.of("net " + net, ctx.runId()));
    }
  }

  @Test
  void aNodeReadsThePreviousOutputTheInputAndEarlierOutputs() {
    Order order = new Order("tea", 3);

    Run<Invoice> run = BillingFlow.create(new Billing(), engine()).run("order-1", order);

    assertThat(run.result()).isEqualTo(new Invoice(order, 360, List.of("net 300", "order-1")));
  }

  @Test
  void callReturnsTheResult() {
    BillingFlow flow = BillingFlow.create(new Billing(), engine());

    assertThat(flow.call(new Order("tea", 1)).cents()).isEqualTo(120);
  }

  @Workflow(start = "choose")
  static final class EitherWay {
    @Node
    @Route(when = "left", to = "left")
    @Route(when = Route.DEFAULT, to = "right")
    String choose(String side) {
      return side;
    }

    @Node(next = "report")
    String left() {
      return "L";
    }

    @Node(next = "report")
    String right() {
      return "R";
    }

    @Node
    String report(
        @From({"left", "right"}) String either,
        @From("left") Optional<String> left,
        @From({Workflow.INPUT, "left"}) String latest) {
      return either + " " + left.orElse("-") + " " + latest;
    }
  }

  @ParameterizedTest
  @CsvSource({"left, L L L", "other, R - other"})
  void fromReadsTheLatestOfItsNodesAndIsEmptyWhereNoneRan(String side, String expected) {
    assertThat(EitherWayFlow.create(new EitherWay(), engine()).run(side).result())
        .isEqualTo(expected);
  }

  @Workflow(start = "model")
  static final class Chat {
    final List<List<String>> prompts = new CopyOnWriteArrayList<>();

    @Node(next = "tools")
    String model(@History({Workflow.INPUT, "model", "tools"}) List<String> messages) {
      prompts.add(messages);
      return "model" + messages.size();
    }

    @Node(next = "model")
    @Loop(max = 2, otherwise = "transcript")
    List<String> tools(NodeContext ctx) {
      return List.of("a" + ctx.visit(), "b" + ctx.visit());
    }

    @Node
    List<String> transcript(@History({Workflow.INPUT, "model", "tools"}) List<String> messages) {
      return messages;
    }
  }

  @Test
  void historyHoldsOutputsOldestFirstWithListsSplicedIn() {
    assertThat(ChatFlow.create(new Chat(), engine()).run("hi").result())
        .containsExactly("hi", "model1", "a1", "b1", "model4", "a2", "b2", "model7");
  }

  @Test
  void aHistoryThatWasHandedOutNeverChanges() {
    Chat nodes = new Chat();

    ChatFlow.create(nodes, engine()).run("hi");

    assertThat(nodes.prompts).extracting(List::size).containsExactly(1, 4, 7);
    assertThatThrownBy(() -> nodes.prompts.get(1).add("forged"))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Workflow(start = "lookUp")
  static final class Nulls {
    @Node(next = "describe")
    @Nullable String lookUp(String key) {
      return key.isEmpty() ? null : key;
    }

    @Node
    @Nullable String describe(@Nullable String found, @From("lookUp") Optional<String> maybe) {
      return found == null && maybe.isEmpty() ? null : found + "!";
    }
  }

  @Test
  void nullIsAValueLikeAnyOther() {
    NullsFlow flow = NullsFlow.create(new Nulls(), engine());

    assertThat(flow.run("").result()).isNull();
    assertThat(flow.run("key").result()).isEqualTo("key!");
  }

  @Workflow(start = "sweep")
  static final class Chores extends Probe {
    @Node(next = "mop")
    void sweep() {
      called("sweep");
    }

    @Node
    void mop() {
      called("mop");
    }
  }

  @Test
  @SuppressWarnings("NullAway") // null is the only Void
  void aWorkflowNeedsNeitherInputNorResult() {
    Chores nodes = new Chores();

    Run<Void> run = ChoresFlow.create(nodes, engine()).run(null);

    assertThat(run.status()).isEqualTo(COMPLETED);
    assertThat(run.result()).isNull();
    assertThat(nodes.calls()).containsExactly("sweep", "mop");
  }

  @Workflow(start = "fetch")
  static final class Staged extends Probe {
    final CompletableFuture<String> response = new CompletableFuture<>();

    @Node(next = "use")
    CompletionStage<String> fetch(String url) {
      called("fetch");
      return response.thenApply(body -> url + ": " + body);
    }

    @Node
    String use(String page) {
      return called("use") + " " + page;
    }
  }

  @Test
  void theOutputOfAStageIsTheValueThatItCompletesWith() {
    Staged nodes = new Staged();
    StagedFlow flow = StagedFlow.create(nodes, engine());
    String id = flow.start("home").id();
    nodes.awaitCalls("fetch");
    assertThat(status(flow, id)).isEqualTo(RUNNING);

    nodes.response.complete("hello");

    assertThat(finished(flow, id).result()).isEqualTo("use home: hello");
  }

  @Test
  void aStageThatFailsReportsItsOwnExceptionAndNotAWrapper() {
    Staged nodes = new Staged();
    nodes.response.completeExceptionally(new IOException("reset"));

    assertFailed(StagedFlow.create(nodes, engine()).run("home"), "fetch", IOException.class);
    assertThat(nodes.count("use")).isZero();
  }

  @Test
  void oneRunnerKeepsConcurrentRunsApart() {
    BillingFlow flow = BillingFlow.create(new Billing(), engine());
    List<Supplier<Long>> callers = new ArrayList<>();
    for (int quantity = 1; quantity <= 6; quantity++) {
      Order order = new Order("tea", quantity);
      callers.add(() -> flow.run(order).result().cents());
    }

    assertThat(Race.between(callers)).containsExactly(120L, 240L, 360L, 480L, 600L, 720L);
  }
}
