package dev.sluice.samples.assistant;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.sluice.Each;
import dev.sluice.Failure;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.InvalidReplyException;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.OnError;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Subflow;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.langchain4j.RetryAfter;
import dev.sluice.langchain4j.ToolResults;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A chat. Each turn is a pause, and within a turn the model may call tools. */
@Workflow(start = "listen")
final class Assistant implements RetryAfter {
  private static final SystemMessage INSTRUCTIONS =
      SystemMessage.from("You help the customers of a shop with their orders. Be brief.");

  private final ChatModel model;
  private final Toolbox toolbox;

  Assistant(ChatModel model, Toolbox toolbox) {
    this.model = model;
    this.toolbox = toolbox;
  }

  /** Shows the last answer, and waits for the customer's next message. */
  @Node(next = "hear")
  @Pause(response = String.class, check = "notBlank")
  @Loop(max = 200, per = Loop.RUN)
  String listen(
      @Input String shop, @From({"think", "giveUp", "apologise"}) Optional<AiMessage> answer) {
    return answer.map(AiMessage::text).orElse("Welcome to " + shop + ". How can I help?");
  }

  void notBlank(String shown, String message) {
    if (message.isBlank()) {
      throw new InvalidReplyException("", "the message is empty");
    }
  }

  @Node(next = "think")
  UserMessage hear(String message) {
    return UserMessage.from(message);
  }

  @Node(routeOn = "hasToolExecutionRequests")
  @Route(when = "true", to = "tools")
  @Route(when = Route.DEFAULT, to = "listen")
  @Loop(max = 6, per = "listen", otherwise = "giveUp")
  @Retry(
      on = {RetriableException.class, IOException.class},
      attempts = 4,
      delayFrom = "retryAfter")
  @Timeout("60s")
  @OnError(to = "apologise")
  AiMessage think(@History({"hear", "think", "tools", "giveUp"}) List<ChatMessage> chat) {
    List<ChatMessage> messages = new ArrayList<>(chat);
    messages.add(0, INSTRUCTIONS);
    ChatRequest request =
        ChatRequest.builder()
            .messages(messages)
            .toolSpecifications(toolbox.specifications())
            .build();
    return model.chat(request).aiMessage();
  }

  /** The calls run side by side, so one that waits for a person holds up no other. */
  @Node(next = "think")
  @Each(of = "toolExecutionRequests", fallback = "toolFailed")
  @Subflow
  ToolCall tools() {
    return new ToolCall(toolbox);
  }

  ToolExecutionResultMessage toolFailed(ToolExecutionRequest request, Failure failure) {
    return ToolResults.failed(request, failure);
  }

  @Node(next = "listen")
  AiMessage giveUp() {
    return AiMessage.from("I could not work that out. Could you put it another way?");
  }

  @Node(next = "listen")
  AiMessage apologise() {
    return AiMessage.from("Sorry, I cannot answer just now.");
  }
}
