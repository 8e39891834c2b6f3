package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.History;
import dev.sluice.Join;
import dev.sluice.NoRouteException;
import dev.sluice.Node;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Routing on each kind of label. */
abstract class RouterCases extends EngineCases {
  enum Risk {
    LOW,
    MEDIUM,
    HIGH
  }

  record Labels(@Nullable Risk risk, int status, boolean urgent) {}

  @Workflow(start = "byRisk")
  static final class Triage extends Probe {
    @Node(routeOn = "risk")
    @Route(
        when = {"LOW", "MEDIUM"},
        to = "byStatus")
    @Route(when = Route.DEFAULT, to = "escalate")
    Labels byRisk(Labels labels) {
      return labels;
    }

    @Node(routeOn = "status")
    @Route(
        when = {"200", "-1"},
        to = "byUrgency")
    @Route(when = Route.DEFAULT, to = "investigate")
    Labels byStatus(Labels labels) {
      return labels;
    }

    @Node(routeOn = "urgent")
    @Route(when = "true", to = "hurry")
    @Route(when = Route.DEFAULT, to = Route.END)
    Labels byUrgency(Labels labels) {
      return labels;
    }

    @Node
    Labels escalate(Labels labels) {
      called("escalate");
      return labels;
    }

    @Node
    Labels investigate(Labels labels) {
      called("investigate");
      return labels;
    }

    @Node
    Labels hurry(Labels labels) {
      called("hurry");
      return labels;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "HIGH, 200, true, escalate",
    ", 200, true, escalate",
    "LOW, 404, true, investigate",
    "LOW, 200, true, hurry",
    "MEDIUM, -1, true, hurry",
    "LOW, 200, false, ''"
  })
  void anEnumIntOrBooleanPicksTheRouteAndTheWholeOutputGoesOn(
      @Nullable Risk risk, int status, boolean urgent, String reached) {
    Triage nodes = new Triage();
    Labels labels = new Labels(risk, status, urgent);

    assertThat(TriageFlow.create(nodes, engine()).run(labels).result()).isEqualTo(labels);
    assertThat(String.join(",", nodes.calls())).isEqualTo(reached);
  }

  @Workflow(start = "classify")
  static final class Intents extends Probe {
    @Node
    @Route(
        when = {"billing", "say \"hi\""},
        to = "answer")
    @Route(when = "abuse", to = Route.FAIL)
    @Route(when = Route.DEFAULT, to = "shrug")
    @Nullable String classify(String text) {
      return text.equals("nothing") ? null : text;
    }

    @Node
    String answer() {
      return called("answer");
    }

    @Node
    String shrug() {
      return called("shrug");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"billing", "say \"hi\""})
  void aStringTakesTheRouteThatNamesIt(String label) {
    assertThat(IntentsFlow.create(new Intents(), engine()).run(label).result()).isEqualTo("answer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nope", "nothing", "Billing", "billing ", "", Route.DEFAULT, Route.END})
  void nullAndAnyLabelWithoutAnExactMatchTakeTheDefault(String label) {
    assertThat(IntentsFlow.create(new Intents(), engine()).run(label).result()).isEqualTo("shrug");
  }

  @Test
  void anyRouteCanFailTheRun() {
    Intents nodes = new Intents();

    assertFailed(
        IntentsFlow.create(nodes, engine()).run("abuse"), "classify", NoRouteException.class);
    assertThat(nodes.calls()).isEmpty();
  }

  @Workflow(start = "supervise")
  static final class Supervisor extends Probe {
    @Node
    @Route(when = "FINISH", to = Route.END)
    @Route(when = "work", to = "work")
    @Route(when = Route.DEFAULT, to = Route.FAIL)
    @Nullable String supervise(String order) {
      return order.isEmpty() ? null : order;
    }

    @Node
    void work() {
      called("work");
    }
  }

  @ParameterizedTest
  @CsvSource({"nope, nope", "'', null"})
  void aDefaultThatFailsNamesTheNodeAndTheLabel(String input, String label) {
    Run<Void> run = SupervisorFlow.create(new Supervisor(), engine()).run(input);

    assertThat(assertFailed(run, "supervise", NoRouteException.class).message())
        .contains("supervise", label);
  }

  @Test
  void aBareLabelThatEndsTheRunIsNotItsResult() {
    Run<?> run = SupervisorFlow.create(new Supervisor(), engine()).run("FINISH");

    assertThat(run.result()).isNull();
  }

  sealed interface Turn {}

  record Answer(String text) implements Turn {}

  record ToolCall(String tool) implements Turn {}

  record Refusal(String why) implements Turn {}

  @Workflow(start = "think")
  static final class Agent {
    @Node
    @Route(when = "Answer", to = Route.END)
    @Route(when = "ToolCall", to = "useTool")
    @Route(when = Route.DEFAULT, to = "apologise")
    Turn think(Turn turn) {
      return turn;
    }

    @Node
    Answer useTool(ToolCall call) {
      return new Answer("used " + call.tool());
    }

    @Node
    Answer apologise(Turn turn) {
      return new Answer("sorry: " + ((Refusal) turn).why());
    }
  }

  @Test
  void aSealedLabelHandsItsSubtypeToTheTargetOrTheEnd() {
    Runner<Turn, Answer> flow = AgentFlow.create(new Agent(), engine());

    assertThat(flow.run(new Answer("42")).result()).isEqualTo(new Answer("42"));
    assertThat(flow.run(new ToolCall("grep")).result()).isEqualTo(new Answer("used grep"));
    assertThat(flow.run(new Refusal("no")).result()).isEqualTo(new Answer("sorry: no"));
  }

  @Workflow(start = "pick")
  static final class Channels extends Probe {
    @Node
    @Route(
        when = {"email", "newsletter"},
        to = "mail")
    @Route(when = "sms", to = "text")
    @Route(when = Route.DEFAULT, to = "post")
    List<String> pick(List<String> channels) {
      return channels;
    }

    @Node(next = "sent")
    String mail() {
      return called("mail");
    }

    @Node(next = "sent")
    String text() {
      return called("text");
    }

    @Node(next = "sent")
    String post() {
      return called("post");
    }

    @Node
    @Join
    String sent(@History({"mail", "text", "post"}) List<String> sent) {
      return String.join(" ", sent);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sms, text",
    "email sms, mail text",
    "sms email, mail text",
    "email newsletter email, mail",
    "email pigeon, post",
    "'', post"
  })
  void aCollectionStartsEachMatchingTargetOnceOrElseOnlyTheDefault(String labels, String started) {
    Channels nodes = new Channels();
    List<String> channels = labels.isEmpty() ? List.of() : List.of(labels.split(" "));

    assertThat(ChannelsFlow.create(nodes, engine()).run(channels).result()).isEqualTo(started);
    assertThat(nodes.calls()).containsExactlyInAnyOrder(started.split(" "));
  }
}
