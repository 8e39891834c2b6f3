package dev.sluice.samples.coordinator;

import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.sluice.Node;
import dev.sluice.Retry;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.langchain4j.RetryAfter;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/** A sub-agent that picks a topic of the handbook and reads it. */
@Workflow(start = "pickTopic")
final class Researcher implements RetryAfter {
  private static final Map<String, String> HANDBOOK =
      Map.of(
          "returns", "Unused goods can be returned within 30 days, free of charge.",
          "shipping", "Parcels take two to four working days.");
  static final String INSTRUCTIONS =
      "Name the topic of the question in one word, out of " + new TreeSet<>(HANDBOOK.keySet());

  private final ChatModel model;

  Researcher(ChatModel model) {
    this.model = model;
  }

  @Node(next = "read")
  @Retry(
      on = {RetriableException.class, IOException.class},
      delayFrom = "retryAfter")
  @Timeout("60s")
  String pickTopic(Handoff handoff) {
    return model
        .chat(SystemMessage.from(INSTRUCTIONS), UserMessage.from(handoff.task()))
        .aiMessage()
        .text();
  }

  @Node
  String read(String topic) {
    String word = topic.toLowerCase(Locale.ROOT).replaceAll("\\W", "");
    return HANDBOOK.getOrDefault(word, "The handbook says nothing about that.");
  }
}
