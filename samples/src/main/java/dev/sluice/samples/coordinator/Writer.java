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
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.langchain4j.RetryAfter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A sub-agent that words a reply, and has three drafts to make it fit a text message. */
@Workflow(start = "draft")
final class Writer implements RetryAfter {
  static final String INSTRUCTIONS = "Word these facts as a friendly message to a customer.";
  private static final int MOST_CHARACTERS = 160;

  record Draft(String text, boolean fits) {}

  private final ChatModel model;

  Writer(ChatModel model) {
    this.model = model;
  }

  @Node(routeOn = "fits")
  @Route(when = "true", to = "handIn")
  @Route(when = Route.DEFAULT, to = "draft")
  @Loop(max = 3, otherwise = "handIn")
  @Retry(
      on = {RetriableException.class, IOException.class},
      delayFrom = "retryAfter")
  @Timeout("60s")
  Draft draft(@Input Handoff handoff, @History("draft") List<Draft> earlier) {
    List<ChatMessage> chat =
        new ArrayList<>(
            List.of(SystemMessage.from(INSTRUCTIONS), UserMessage.from(handoff.task())));
    for (Draft tooLong : earlier) {
      chat.add(AiMessage.from(tooLong.text()));
      chat.add(UserMessage.from("Shorten it to " + MOST_CHARACTERS + " characters."));
    }
    String text = model.chat(chat).aiMessage().text();
    return new Draft(text, text.length() <= MOST_CHARACTERS);
  }

  @Node
  String handIn(Draft draft) {
    return draft.text();
  }
}
