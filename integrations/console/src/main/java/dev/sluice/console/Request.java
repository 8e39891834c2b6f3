package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.sluice.Engine;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.json.JsonReply;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The parameters and the body of a call to the API. */
final class Request {
  private final Map<String, String> parameters = new HashMap<>();
  private final byte[] body;

  Request(HttpExchange exchange, int maxBytes) throws IOException {
    String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    for (String pair : query.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      if (parts.length == 2 && !parts[1].isEmpty()) {
        parameters.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
      }
    }
    this.body = exchange.getRequestBody().readNBytes(maxBytes + 1);
    if (body.length > maxBytes) {
      throw new Refusal(
          HTTP_ENTITY_TOO_LARGE, "The request is over the limit of " + maxBytes + " bytes.");
    }
  }

  Optional<String> optional(String name) {
    return Optional.ofNullable(parameters.get(name));
  }

  String required(String name) {
    return optional(name)
        .orElseThrow(
            () -> new Refusal(HTTP_BAD_REQUEST, "The parameter '" + name + "' is missing."));
  }

  JsonReply body() {
    return JsonReply.of(body);
  }

  /** Returns the runner that the {@code workflow} parameter names. */
  Runner<?, ?> runner(Engine engine) {
    String name = required("workflow");
    return engine.workflows().stream()
        .filter(runner -> runner.graph().name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> Refusal.notFound("This process has not created the workflow '" + name + "'."));
  }

  /**
   * Returns the listing that the {@code workflow}, {@code status} and {@code after} parameters ask
   * for.
   */
  Query query(int limit) {
    return new Query(
        optional("workflow"),
        optional("status").map(Run.Status::valueOf),
        optional("after"),
        limit);
  }
}
