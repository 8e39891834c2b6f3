package dev.sluice.samples.assistant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.P;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.HttpException;
import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.samples.model.Endpoint;
import dev.sluice.samples.model.Script;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class AssistantTest {
  static class Tools {
    private final CyclicBarrier pair = new CyclicBarrier(2);

    @Tool("Returns only once two calls are in it")
    String meet(@P(name = "seconds") int seconds) throws Exception {
      pair.await(seconds, TimeUnit.SECONDS);
      return "met";
    }

    @Tool("Fails")
    String leak() {
      throw new IllegalStateException("password=hunter2");
    }
  }

  private final List<List<Script.Line>> requests = new CopyOnWriteArrayList<>();

  /** Says each message in turn, and returns the last answer. */
  private Object chat(Script script, String... messages) throws IOException {
    Terminal silent =
        new Terminal(
            List.of(), Map.of(), new StringReader(""), new PrintWriter(new StringWriter()));
    Script recorded =
        chat -> {
          requests.add(chat);
          return script.reply(chat);
        };
    try (Endpoint endpoint = Endpoint.open(silent, recorded);
        Engine engine = Engine.inMemory()) {
      Toolbox toolbox = new Toolbox(new Tools(), Set.of("meet", "leak"));
      AssistantFlow flow = AssistantFlow.create(new Assistant(endpoint.model(), toolbox), engine);
      OpenPause turn = flow.run("the shop").pauses().get(0);
      for (String message : messages) {
        turn = flow.replyToListen(turn.id(), message).pauses().get(0);
      }
      return turn.question();
    }
  }

  private List<String> resultsOf(ToolExecutionRequest... calls) throws IOException {
    chat(chat -> chat.size() == 2 ? AiMessage.from(calls) : AiMessage.from("ok"), "go");
    return requests.get(1).stream()
        .filter(line -> line.role().equals("tool"))
        .map(Script.Line::text)
        .toList();
  }

  @Test
  void toolsRunAtTheSameTime() throws IOException {
    assertThat(
            resultsOf(
                Script.call("meet", "{\"seconds\": 25}"), Script.call("meet", "{\"seconds\": 25}")))
        .containsExactly("met", "met");
  }

  @Test
  void everyKindOfFailedCallBecomesAMessageWithoutSecrets() throws IOException {
    assertThat(
            resultsOf(
                Script.call("leak", "{}"),
                Script.call("fly", "{}"),
                Script.call("meet", "{\"seconds\": \"few\"}")))
        .satisfiesExactly(
            text -> assertThat(text).startsWith("Failed").doesNotContain("hunter2"),
            text -> assertThat(text).contains("no tool called fly"),
            text -> assertThat(text).contains("Nothing was done", "seconds"));
  }

  @Test
  void aModelThatOnlyCallsToolsGetsSixRoundsInEveryTurn() throws IOException {
    Object answer = chat(chat -> AiMessage.from(Script.call("leak", "{}")), "one", "two");

    assertThat(answer).asString().contains("could not work that out");
    assertThat(requests).hasSize(12);
  }

  @Test
  void aRefusedKeyIsNotRetriedAndLeavesTheChatOpen() throws IOException {
    Object answer =
        chat(
            chat -> {
              throw new HttpException(401, "bad key");
            },
            "one",
            "two");

    assertThat(answer).asString().startsWith("Sorry");
    assertThat(requests).hasSize(2);
  }
}
