package dev.sluice.langchain4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A chat endpoint on loopback that gives its refusals, then says "héllo". */
final class ModelServer implements AutoCloseable {
  private record Refusal(int status, String retryAfter) {}

  final List<String> bodies = new CopyOnWriteArrayList<>();
  final List<String> credentials = new CopyOnWriteArrayList<>();
  private final Queue<Refusal> refusals = new ConcurrentLinkedQueue<>();
  private final HttpServer server;

  ModelServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.start();
  }

  /** Status 0 drops the connection. */
  void refuse(int status, String retryAfter) {
    refusals.add(new Refusal(status, retryAfter));
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  OpenAiChatModel.OpenAiChatModelBuilder model() {
    return OpenAiChatModel.builder().baseUrl(url()).apiKey("key").modelName("m").maxRetries(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      bodies.add(request);
      credentials.add(exchange.getRequestHeaders().getFirst("Authorization"));
      Refusal refusal = refusals.poll();
      if (refusal == null) {
        String body =
            request.contains("\"stream\" : true") || request.contains("\"stream\":true")
                ? "data: {\"choices\":[{\"delta\":{\"content\":\"héllo\"}}]}\n\ndata: [DONE]\n\n"
                : "{\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"héllo\"}}]}";
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
      } else if (refusal.status() != 0) {
        if (refusal.retryAfter() != null) {
          exchange.getResponseHeaders().set("retry-after", refusal.retryAfter());
        }
        exchange.sendResponseHeaders(refusal.status(), 0);
        exchange.getResponseBody().write("not now".getBytes(UTF_8));
      }
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
