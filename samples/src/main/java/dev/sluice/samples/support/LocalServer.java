package dev.sluice.samples.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.function.Function;

/** An HTTP server on loopback, which stands in for somebody else's service. */
public final class LocalServer implements AutoCloseable {
  /** What a client sent. */
  public record Request(Headers headers, String body) {}

  /** What it gets back. */
  public record Response(int status, String body, Map<String, String> headers) {
    /** Creates a response with no headers of its own. */
    public Response(int status, String body) {
      this(status, body, Map.of());
    }
  }

  private final HttpServer server;

  /** Starts to serve on a free port, one request at a time. */
  public LocalServer(Function<Request, Response> service) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", exchange -> serve(exchange, service));
    server.start();
  }

  /** Returns where to send requests. */
  public URI uri() {
    return URI.create("http://localhost:" + server.getAddress().getPort());
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private static void serve(HttpExchange exchange, Function<Request, Response> service)
      throws IOException {
    try (exchange) {
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      Response response = service.apply(new Request(exchange.getRequestHeaders(), body));
      response.headers().forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(response.status(), 0);
      exchange.getResponseBody().write(response.body().getBytes(UTF_8));
    }
  }
}
