package dev.sluice.jdbc;

import static dev.sluice.Run.Status.FAILED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Failure;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.PauseClosedException;
import dev.sluice.Query;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.UnstorableValueException;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.values.ValueOptions;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class StoredValuesTest extends DatabaseCases {
  private static final String ODD =
      "nul \0 lone \ud800 tab \t lines \r\n\u2028 '); -- {\"a\",NULL} \\ \uD83C\uDF75";

  StoredValuesTest(TestDatabase.Kind kind) {
    super(kind);
  }

  record Box<T>(T content) {}

  record Everything(
      long big,
      BigDecimal price,
      double missing,
      OffsetDateTime at,
      Box<List<Box<Long>>> nested,
      String none,
      String odd,
      String document) {}

  @Workflow(start = "ask")
  static final class Echo {
    @Node(next = "give")
    @Pause(response = String.class)
    Everything ask(Everything input) {
      return input;
    }

    @Node
    List<Box<Everything>> give(@Input Everything input) {
      return Arrays.asList(new Box<>(input), null);
    }
  }

  @Test
  void awkwardValuesComeBackEqualAsInputQuestionAndResult() {
    Everything value =
        new Everything(
            (1L << 53) + 1,
            new BigDecimal("10.50"),
            Double.NaN,
            OffsetDateTime.parse("2027-03-04T05:06:07.123456789+05:45"),
            new Box<>(List.of(new Box<>(7L), new Box<>(null))),
            null,
            ODD,
            "é".repeat(1 << 20));
    try (JdbcEngine engine = database.open()) {
      EchoFlow.create(new Echo(), engine).run("a", value);
    }
    EchoFlow flow = EchoFlow.create(new Echo(), database.open());

    OpenPause pause = flow.run("a", value).pauses().get(0);
    flow.reply(pause.id(), ODD);

    assertThat(pause.question()).isEqualTo(value);
    assertThat(flow.find("a").orElseThrow().result()).containsExactly(new Box<>(value), null);
  }

  @Workflow(start = "fail")
  static final class Failing {
    @Node
    void fail(String message) {
      throw new IllegalStateException(message);
    }
  }

  @Test
  void oddIdsAndMessagesStayTextWhenManyAreWrittenTogether() {
    List<String> ids =
        List.of(
            "a",
            "A",
            "a ",
            "NULL",
            "042",
            "42",
            "'; DROP TABLE sluice_run; --",
            "{\"x\",\\}",
            "?",
            "é",
            "e\u0301",
            "\uD83C\uDF75".repeat(100),
            "語".repeat(200));
    try (JdbcEngine engine = database.open()) {
      FailingFlow flow = FailingFlow.create(new Failing(), engine);
      assertThat(
              atOnce(
                  ids.stream()
                      .<Supplier<?>>map(id -> () -> flow.run(id, id + ODD).status())
                      .toList()))
          .containsOnly(FAILED);
    }
    JdbcEngine engine = database.open();
    FailingFlow flow = FailingFlow.create(new Failing(), engine);

    assertThat(ids)
        .allSatisfy(
            id -> assertThat(flow.find(id).orElseThrow().failure().message()).isEqualTo(id + ODD));
    assertThat(flow.find("\ud800")).as("what UTF-8 would turn into a question mark").isEmpty();
    assertThat(flow.find("a\0")).isEmpty();
    assertThat(engine.runs(Query.all().withWorkflow(ODD)).items()).isEmpty();
    assertThatThrownBy(() -> flow.reply(ODD, "yes")).isInstanceOf(PauseClosedException.class);
  }

  public static class Animal {
    public String name = "Rex";
  }

  public static final class Dog extends Animal {}

  public static final class Account {
    public String owner;
    private int pin;

    int pin() {
      return pin;
    }
  }

  @Workflow(start = "adopt")
  static final class Adoption extends Probe {
    @Node(next = "open")
    @Retry(on = RuntimeException.class)
    Animal adopt(boolean subclass) {
      called("adopt");
      return subclass ? new Dog() : new Animal();
    }

    @Node(next = "after")
    Account open() {
      Account account = new Account();
      account.pin = 1234;
      return account;
    }

    @Node
    int after(Account account) {
      called("after");
      return account.pin();
    }
  }

  @Test
  void anOutputOfASubclassFailsItsNodeAtOnce() {
    Adoption adoption = new Adoption();

    Failure failure = AdoptionFlow.create(adoption, database.open()).run(true).failure();

    assertThat(failure.type()).isEqualTo(UnstorableValueException.class.getName());
    assertThat(failure.message()).contains("'adopt'", "Animal", "Dog");
    assertThat(adoption.calls()).containsExactly("adopt");
  }

  @Test
  void anOutputWithAFieldThatJsonWouldDropFailsItsNode() {
    Adoption adoption = new Adoption();

    Failure failure = AdoptionFlow.create(adoption, database.open()).run(false).failure();

    assertThat(failure.message()).contains("'open'", "Account", "pin");
    assertThat(adoption.count("after")).isZero();
  }

  @Workflow(start = "spawn")
  static final class Opaque {
    @Node
    Runnable spawn() {
      return () -> {};
    }
  }

  @Test
  void aTypeThatCannotBeStoredIsRefusedByCreate() {
    assertThatThrownBy(() -> OpaqueFlow.create(new Opaque(), database.open()))
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContainingAll("Opaque", "'spawn'", "Runnable");
  }

  @Test
  void anInputOrAReplyPastTheSizeLimitIsRefusedAndOneBelowItIsStored() {
    int limit = ValueOptions.defaults().maxValueBytes();
    OrderFlow flow = orders();

    assertThatThrownBy(() -> flow.start("huge", "x".repeat(limit)))
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContainingAll("the input", "withMaxValueBytes");
    assertThat(flow.find("huge")).isEmpty();

    String pause = pauseOf(flow.run("a", "tea"));
    assertThatThrownBy(() -> flow.reply(pause, "x".repeat(limit)))
        .isInstanceOf(UnstorableValueException.class);
    flow.reply(pause, "x".repeat(limit - 10));
    assertThat(flow.find("a").orElseThrow().result().length()).isEqualTo(limit - 5);
  }

  @Workflow(start = "model")
  static final class Chat {
    @Node(next = "user")
    @Loop(max = 1_000)
    String model(@History({Workflow.INPUT, "model", "user"}) List<String> messages) {
      return messages.size() + " " + "m".repeat(1_000);
    }

    @Node(next = "model")
    @Pause(response = String.class)
    String user(String answer) {
      return answer;
    }
  }

  @Test
  void aChatStoresBytesInLineWithItsMessages() {
    List<Long> sizes = new ArrayList<>();
    for (int turns = 100; turns <= 200; turns += 100) {
      try (JdbcEngine engine = database.open()) {
        ChatFlow flow = ChatFlow.create(new Chat(), engine);
        Run<Void> run = flow.run("chat", "hello");
        for (int turn = 0; turn < 100; turn++) {
          run = flow.reply(pauseOf(run), "u".repeat(1_000));
        }
        assertThat((String) run.pauses().get(0).question()).startsWith((2 * turns + 1) + " ");
        sizes.add(database.number("SELECT sum(length(state) + length(vals)) FROM sluice_step"));
      }
    }

    assertThat(sizes.get(1) - sizes.get(0))
        .as("the second hundred turns")
        .isLessThan(sizes.get(0) * 11 / 10);
    assertThat(sizes.get(1))
        .as("for 400,000 characters of messages")
        .isBetween(400_000L, 1_000_000L);
  }
}
