package dev.sluice.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.ChatMessageSerializer;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.exception.ToolErrorVisibleToLlm;
import dev.sluice.Engine;
import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Query;
import dev.sluice.Runner;
import dev.sluice.Workflow;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkflowToolTest {
  record Order(String item, int count) {
    Order {
      if (count < 1) {
        throw new IllegalArgumentException("order at least one");
      }
    }
  }

  sealed interface Outcome {}

  record Shipped(String item, Optional<Instant> at) implements Outcome {}

  record Refused() implements Outcome {}

  @Workflow(start = "approve")
  static class Shop {
    final AtomicInteger shipped = new AtomicInteger();

    @Node(next = "ship")
    @Pause(response = Boolean.class, auto = "small")
    Order approve(Order order) {
      return order;
    }

    Optional<Boolean> small(Order order) {
      return order.count() < 10 ? Optional.of(true) : Optional.empty();
    }

    @Node
    List<Outcome> ship(boolean approved, @Input Order order) {
      if (order.item().equals("secret")) {
        throw new IllegalStateException("password=hunter2");
      }
      if (order.item().equals("gone")) {
        throw ToolErrorVisibleToLlm.from("That is sold out.");
      }
      shipped.incrementAndGet();
      return List.of(
          approved ? new Shipped(order.item(), Optional.of(Instant.EPOCH)) : new Refused());
    }
  }

  private final Engine engine = Engine.inMemory();
  private final Shop shop = new Shop();
  private final Runner<Order, List<Outcome>> flow = ShopFlow.create(shop, engine);
  private final WorkflowTool<Order, List<Outcome>> tool =
      WorkflowTool.of(flow, "order", "Orders goods.");

  static ToolExecutionRequest call(String arguments) {
    return ToolExecutionRequest.builder()
        .id("c1")
        .name("order")
        .arguments(arguments == null ? null : arguments.replace('`', '"'))
        .build();
  }

  private static ToolExecutionRequest order(String item, int count) {
    return call("{`item`:`" + item + "`,`count`:" + count + "}");
  }

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void aResultAnswersItsCallAsJsonThatNamesEachVariant() {
    ToolExecutionResultMessage message = tool.execute(order("pen", 1));

    assertThat(message.text())
        .isEqualTo("[{\"type\":\"Shipped\",\"item\":\"pen\",\"at\":\"1970-01-01T00:00:00Z\"}]");
    assertThat(message.id()).isEqualTo("c1");
    assertThat(message.isError()).isFalse();
  }

  @Test
  void theTextOfAResultCanBeReplaced() {
    assertThat(tool.withResultText(all -> all.size() + " parcel").execute(order("pen", 1)).text())
        .isEqualTo("1 parcel");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{`item`:`pen`,`count`:`2`} | at 'count': expected an integer",
        "{`item`:`pen`,`count`:0} | order at least one",
        "{`item`:`pen`,`count`:1,`approved`:true} | approved",
        "{`item`:`pen` | JSON",
        " | item"
      })
  void badArgumentsAreExplainedAndStartNothing(String arguments, String reason) {
    ToolExecutionResultMessage message = tool.execute(call(arguments));

    assertThat(message.text()).startsWith("Nothing was done").contains(reason);
    assertThat(message.isError()).isTrue();
    assertThat(engine.runs(Query.all()).items()).isEmpty();
  }

  @Test
  void aFailureShowsOnlyWhatWasWrittenForTheModel() {
    ToolExecutionResultMessage hidden = tool.execute(order("secret", 1));

    assertThat(hidden.text()).startsWith("Failed").doesNotContain("hunter2");
    assertThat(hidden.isError()).isTrue();
    assertThat(tool.execute(order("gone", 1)).text()).isEqualTo("Failed: That is sold out.");
  }

  @Test
  void aPauseShowsTheModelNothingThatItCouldAnswerWith() {
    ToolExecutionResultMessage message = tool.execute(order("piano", 10));
    OpenPause pause = engine.pauses(Query.all()).items().get(0);

    assertThat(message.text()).contains("waits for a person");
    assertThat(message.isError()).isFalse();
    assertThat(ChatMessageSerializer.messageToJson(message))
        .doesNotContain(pause.id(), pause.runId(), "piano");
    assertThat(tool.describe(flow.reply(pause.id(), false))).isEqualTo("[{\"type\":\"Refused\"}]");
  }

  @Test
  void aCallRepeatedUnderOneIdRunsOnce() {
    ToolExecutionResultMessage first = tool.execute("key", order("pen", 1));

    assertThat(tool.execute("key", order("pen", 1))).isEqualTo(first);
    assertThat(shop.shipped).hasValue(1);
  }

  @Test
  void aCancelledRunIsAnError() {
    tool.execute("key", order("piano", 10));
    flow.cancel("key");

    ToolExecutionResultMessage message = tool.execute("key", order("piano", 10));
    assertThat(message.text()).startsWith("Cancelled");
    assertThat(message.isError()).isTrue();
  }
}
