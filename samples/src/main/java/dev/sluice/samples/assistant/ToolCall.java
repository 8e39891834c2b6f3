package dev.sluice.samples.assistant;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.sluice.AtMostOnce;
import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.util.Optional;

/** One call of a tool, which a person must first allow if it is risky. */
@Workflow(start = "approve")
final class ToolCall {
  private final Toolbox toolbox;

  ToolCall(Toolbox toolbox) {
    this.toolbox = toolbox;
  }

  @Node
  @Pause(response = Boolean.class, auto = "harmless", expires = "24h", onExpiry = "decline")
  @Route(when = "true", to = "execute")
  @Route(when = Route.DEFAULT, to = "decline")
  ToolExecutionRequest approve(ToolExecutionRequest request) {
    return request;
  }

  Optional<Boolean> harmless(ToolExecutionRequest request) {
    return toolbox.isRisky(request.name()) ? Optional.empty() : Optional.of(true);
  }

  /** One approval covers one call, even if the process dies in the middle of it. */
  @Node
  @AtMostOnce
  @Timeout("30s")
  ToolExecutionResultMessage execute(@Input ToolExecutionRequest request) {
    return ToolExecutionResultMessage.from(request, toolbox.execute(request));
  }

  @Node
  ToolExecutionResultMessage decline(@Input ToolExecutionRequest request) {
    return ToolExecutionResultMessage.from(request, "Not done: the person did not allow it.");
  }
}
