package dev.sluice.samples.model;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.HttpException;
import dev.sluice.samples.support.LocalServer.Request;
import dev.sluice.samples.support.LocalServer.Response;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Serves a script in the protocol of OpenAI's chat completions. */
public final class ScriptedModel {
  private static final JsonMapper JSON = new JsonMapper();

  private final Script script;

  /** Creates the service. */
  public ScriptedModel(Script script) {
    this.script = script;
  }

  /** Answers one request. A 429 asks the client to wait for a second. */
  public Response handle(Request request) {
    List<Script.Line> chat =
        JSON.readTree(request.body())
            .path("messages")
            .valueStream()
            .map(
                line ->
                    new Script.Line(
                        line.path("role").asString(), line.path("content").asString("")))
            .toList();
    try {
      return new Response(200, completion(script.reply(chat)));
    } catch (HttpException e) {
      Map<String, String> headers = e.statusCode() == 429 ? Map.of("Retry-After", "1") : Map.of();
      return new Response(e.statusCode(), e.statusCode() + " " + e.getMessage(), headers);
    }
  }

  private static String completion(AiMessage reply) {
    ObjectNode body = JSON.createObjectNode();
    ObjectNode message = body.putArray("choices").addObject().putObject("message");
    message.put("role", "assistant").put("content", reply.text());
    for (ToolExecutionRequest call : reply.toolExecutionRequests()) {
      message
          .withArrayProperty("tool_calls")
          .addObject()
          .put("id", call.id())
          .put("type", "function")
          .putObject("function")
          .put("name", call.name())
          .put("arguments", call.arguments());
    }
    return body.toString();
  }
}
