package dev.sluice.samples.weather;

import dev.sluice.Failure;
import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OnError;
import dev.sluice.Retry;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Workflow(start = "fetch")
final class Weather {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI service;

  Weather(URI service) {
    this.service = service;
  }

  @Node(next = "report")
  @Retry(
      on = IOException.class,
      attempts = 5,
      delay = "200ms",
      onlyIf = "temporary",
      delayFrom = "retryAfter")
  @Timeout("5s")
  @OnError(
      on = {IOException.class, NodeTimeoutException.class},
      to = "apologise")
  String fetch(String city) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(service).POST(HttpRequest.BodyPublishers.ofString(city)).build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new StatusException(response);
    }
    return response.body();
  }

  @Node
  String report(String forecast, @Input String city) {
    return city + ": " + forecast;
  }

  @Node
  String apologise(Failure failure, @Input String city) {
    return "No forecast for " + city + ": " + failure.message();
  }

  boolean temporary(StatusException e) {
    return e.status == 429 || e.status >= 500;
  }

  Optional<Duration> retryAfter(StatusException e) {
    return Optional.ofNullable(e.retryAfter);
  }

  static final class StatusException extends IOException {
    private static final long serialVersionUID = 1L;

    final int status;
    final @Nullable Duration retryAfter;

    StatusException(HttpResponse<String> response) {
      super(response.statusCode() + " " + response.body());
      status = response.statusCode();
      retryAfter =
          response
              .headers()
              .firstValue("Retry-After")
              .map(Long::parseLong)
              .map(Duration::ofSeconds)
              .orElse(null);
    }
  }
}
