package dev.sluice.samples.coordinator;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.langchain4j.RetryAfter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Lets the model choose who works next, until it has an answer or has had six rounds. */
@Workflow(start = "decide")
final class Coordinator implements RetryAfter {
  static final String INSTRUCTIONS =
      """
      You lead a help desk. Reply with exactly one of these:
      RESEARCH: a question, to have it looked up in the handbook
      WRITE: facts, to have them worded for the customer
      ANSWER: the final text for the customer
      """;

  private final ChatModel model;

  Coordinator(ChatModel model) {
    this.model = model;
  }

  @Node(routeOn = "to")
  @Route(when = "RESEARCH", to = "research")
  @Route(when = "WRITE", to = "write")
  @Route(when = "ANSWER", to = "answer")
  @Route(when = Route.DEFAULT, to = "remind")
  @Loop(max = 6, otherwise = "giveUp")
  @Retry(
      on = {RetriableException.class, IOException.class},
      delayFrom = "retryAfter")
  @Timeout("60s")
  Handoff decide(
      @Input String request,
      @History("decide") List<Handoff> handoffs,
      @History({"research", "write", "remind"}) List<String> reports) {
    List<ChatMessage> chat =
        new ArrayList<>(List.of(SystemMessage.from(INSTRUCTIONS), UserMessage.from(request)));
    for (int i = 0; i < handoffs.size(); i++) {
      chat.add(AiMessage.from(handoffs.get(i).toString()));
      chat.add(UserMessage.from("Report: " + reports.get(i)));
    }
    return Handoff.parse(model.chat(chat).aiMessage().text());
  }

  @Node(next = "decide")
  @Subflow
  Researcher research() {
    return new Researcher(model);
  }

  @Node(next = "decide")
  @Subflow
  Writer write() {
    return new Writer(model);
  }

  @Node(next = "decide")
  String remind() {
    return "Nobody took that. Begin with RESEARCH:, WRITE: or ANSWER:.";
  }

  @Node
  String answer(Handoff handoff) {
    return handoff.task();
  }

  @Node
  String giveUp() {
    return "A colleague will get back to you.";
  }
}
