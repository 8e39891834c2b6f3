package dev.sluice.langchain4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.TimeoutException;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.jdk.JdkHttpClient;
import dev.langchain4j.http.client.sse.HttpStreamingEvent;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient.Version;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** Makes blocking calls itself, since LangChain4j's client shows no header of a refusal. */
final class RetryAfterClient implements HttpClient {
  private final java.net.http.HttpClient jdk;
  private final HttpClient standard;
  private final @Nullable Duration readTimeout;

  private RetryAfterClient(Builder settings) {
    if (settings.connectTimeout != null) {
      settings.jdk.connectTimeout(settings.connectTimeout);
    }
    jdk = settings.jdk.build();
    readTimeout = settings.readTimeout;
    standard =
        JdkHttpClient.builder().httpClientBuilder(settings.jdk).readTimeout(readTimeout).build();
  }

  @Override
  public SuccessfulHttpResponse execute(HttpRequest request) {
    if (request.body() == null) {
      return standard.execute(request);
    }
    HttpResponse<byte[]> response = send(request);
    int status = response.statusCode();
    if (status / 100 != 2) {
      String body = new String(response.body(), UTF_8);
      Optional<String> header = response.headers().firstValue("Retry-After");
      throw header.isPresent()
          ? new RetryAfterException(status, body, header.get())
          : new HttpException(status, body);
    }
    return SuccessfulHttpResponse.builder()
        .statusCode(status)
        .headers(response.headers().map())
        .body(response.body())
        .build();
  }

  @Override
  public void execute(
      HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
    standard.execute(request, parser, listener);
  }

  @Override
  public CompletableFuture<SuccessfulHttpResponse> executeAsync(HttpRequest request) {
    return standard.executeAsync(request);
  }

  @Override
  public Flow.Publisher<HttpStreamingEvent> stream(
      HttpRequest request, ServerSentEventParser parser) {
    return standard.stream(request, parser);
  }

  private HttpResponse<byte[]> send(HttpRequest request) {
    URI uri = URI.create(request.url());
    var call =
        java.net.http.HttpRequest.newBuilder(uri)
            .method(request.method().name(), BodyPublishers.ofString(request.body()));
    request.headers().forEach((name, values) -> values.forEach(value -> call.header(name, value)));
    if (readTimeout != null) {
      call.timeout(readTimeout);
    }
    // As LangChain4j's client does: a plain server is not asked to upgrade to HTTP/2.
    if ("http".equalsIgnoreCase(uri.getScheme())) {
      call.version(Version.HTTP_1_1);
    }
    try {
      return jdk.send(call.build(), HttpResponse.BodyHandlers.ofByteArray());
    } catch (HttpTimeoutException e) {
      throw new TimeoutException(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while waiting for the model", e);
    }
  }

  static final class Builder implements HttpClientBuilder {
    private final java.net.http.HttpClient.Builder jdk;
    private @Nullable Duration connectTimeout;
    private @Nullable Duration readTimeout;

    Builder(java.net.http.HttpClient.Builder jdk) {
      this.jdk = requireNonNull(jdk, "jdk");
    }

    @Override
    public @Nullable Duration connectTimeout() {
      return connectTimeout;
    }

    @Override
    public Builder connectTimeout(@Nullable Duration timeout) {
      connectTimeout = timeout;
      return this;
    }

    @Override
    public @Nullable Duration readTimeout() {
      return readTimeout;
    }

    @Override
    public Builder readTimeout(@Nullable Duration timeout) {
      readTimeout = timeout;
      return this;
    }

    @Override
    public HttpClient build() {
      return new RetryAfterClient(this);
    }
  }
}
