package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_OK;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.sluice.Engine;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;

/** Takes each request past the guard, to a file or to the API. */
final class Router implements HttpHandler {
  private static final String API = "/api/";
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
              + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "Cross-Origin-Opener-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Referrer-Policy",
          "no-referrer",
          "X-Content-Type-Options",
          "nosniff",
          "Cache-Control",
          "no-store",
          // Java 17 sends headers and body apart, and on a connection that is kept the body then
          // waits 40 ms for a delayed ACK. TCP_NODELAY can be set only for the whole JVM.
          "Connection",
          "close");

  private final Guard guard;
  private final int maxRequestBytes;
  private final Map<String, Function<Request, Object>> endpoints;

  Router(Guard guard, Engine engine, Recorder recorder, int maxRequestBytes) {
    this.guard = guard;
    this.maxRequestBytes = maxRequestBytes;
    WorkflowViews workflows = new WorkflowViews(engine);
    RunViews runs = new RunViews(engine);
    Timelines timelines = new Timelines(engine, recorder);
    Actions actions = new Actions(engine);
    this.endpoints =
        Map.ofEntries(
            Map.entry("GET workflows", request -> workflows.all()),
            Map.entry("GET workflow", workflows::one),
            Map.entry("GET drawing", workflows::drawing),
            Map.entry("GET runs", runs::page),
            Map.entry("GET run", runs::one),
            Map.entry("GET pauses", runs::pauses),
            Map.entry("GET waiting", request -> runs.waiting()),
            Map.entry("GET timeline", timelines::page),
            Map.entry("POST start", actions::start),
            Map.entry("POST reply", actions::reply),
            Map.entry("POST cancel", actions::cancel),
            Map.entry("POST resume", actions::resume));
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Response response;
      try {
        response = answer(exchange);
      } catch (RuntimeException e) {
        response = Problem.of(e);
      }
      Headers headers = exchange.getResponseHeaders();
      HEADERS.forEach(headers::set);
      headers.set("Content-Type", response.type + "; charset=utf-8");
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(response.status, -1);
      } else {
        exchange.sendResponseHeaders(response.status, response.body.length);
        exchange.getResponseBody().write(response.body);
      }
    }
  }

  private Response answer(HttpExchange exchange) throws IOException {
    guard.checkSource(exchange.getRequestHeaders());
    String method = exchange.getRequestMethod();
    String path = exchange.getRequestURI().getRawPath();
    if (!path.startsWith(API)) {
      if (!method.equals("GET") && !method.equals("HEAD")) {
        throw new Refusal(HTTP_BAD_METHOD, "Pages can only be read.");
      }
      return Assets.read(path);
    }
    guard.checkToken(exchange.getRequestHeaders());
    Function<Request, Object> endpoint = endpoints.get(method + " " + path.substring(API.length()));
    if (endpoint == null) {
      throw Refusal.notFound("There is no " + method + " " + path + ".");
    }
    return Response.json(HTTP_OK, endpoint.apply(new Request(exchange, maxRequestBytes)));
  }
}
