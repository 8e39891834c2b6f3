package dev.sluice.samples.model;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.HttpException;
import java.util.List;
import java.util.UUID;

/** Stands in for a model. Like one, it knows only the messages that it is sent. */
public interface Script {
  /** A message as it was sent: its role is system, user, assistant or tool. */
  record Line(String role, String text) {}

  /** Returns the model's next message. An {@link HttpException} becomes that status. */
  AiMessage reply(List<Line> chat);

  /** Returns a call of a tool, with arguments in JSON. */
  static ToolExecutionRequest call(String tool, String arguments) {
    return ToolExecutionRequest.builder()
        .id("call-" + UUID.randomUUID())
        .name(tool)
        .arguments(arguments)
        .build();
  }
}
