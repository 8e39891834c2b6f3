package dev.sluice.samples.assistant;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.HttpException;
import dev.sluice.samples.model.Script;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;

/**
 * Looks up or cancels the orders that a message names, or else recalls the chat. It starts with an
 * outage.
 */
final class AssistantScript implements Script {
  private static final Pattern ORDER = Pattern.compile("(?i)(cancel (?:order )?)?(\\d+)");

  private final Queue<HttpException> outage =
      new ArrayDeque<>(
          List.of(
              new HttpException(503, "overloaded"), new HttpException(429, "too many requests")));

  @Override
  public AiMessage reply(List<Line> chat) {
    List<String> said =
        chat.stream().filter(line -> line.role().equals("user")).map(Line::text).toList();
    if (said.size() == 1 && !outage.isEmpty()) {
      throw outage.remove();
    }
    Deque<String> results = new ArrayDeque<>();
    for (int i = chat.size() - 1; chat.get(i).role().equals("tool"); i--) {
      results.addFirst(chat.get(i).text());
    }
    if (!results.isEmpty()) {
      return AiMessage.from(String.join(" ", results));
    }
    List<ToolExecutionRequest> calls =
        ORDER
            .matcher(said.get(said.size() - 1))
            .results()
            .map(
                found ->
                    Script.call(
                        found.group(1) == null ? "orderStatus" : "cancelOrder",
                        "{\"order\": " + found.group(2) + "}"))
            .toList();
    return calls.isEmpty()
        ? AiMessage.from("You began with: " + said.get(0))
        : AiMessage.from(calls);
  }
}
