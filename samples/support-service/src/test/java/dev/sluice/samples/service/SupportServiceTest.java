package dev.sluice.samples.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.json.JsonMapper;

/** Uses the service over real HTTP. */
class SupportServiceTest {
  private static final String TICKET =
      "{\"customer\": \"Zoë\", \"question\": \"Where is my order?\"}";

  private final HttpClient http = HttpClient.newHttpClient();
  @TempDir private Path folder;
  private ConfigurableApplicationContext service;

  @BeforeEach
  void start() {
    service =
        SpringApplication.run(
            SupportService.class,
            "--server.port=0",
            "--sluice.sqlite.file=" + folder.resolve("support.db"),
            "--logging.level.root=warn",
            "--spring.main.banner-mode=off");
  }

  @AfterEach
  void stop() {
    service.close();
  }

  private HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(
        URI.create(
            "http://127.0.0.1:"
                + service.getEnvironment().getProperty("local.server.port")
                + path));
  }

  private HttpResponse<String> get(String path) throws Exception {
    return http.send(to(path).build(), HttpResponse.BodyHandlers.ofString());
  }

  private HttpResponse<String> post(String path, String json) throws Exception {
    return http.send(
        to(path)
            .header("Content-Type", "application/json")
            .header("Accept", "text/event-stream")
            .POST(HttpRequest.BodyPublishers.ofString(json))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  /** Returns one field of each event of a kind. */
  private static List<String> fields(HttpResponse<String> stream, String event, String field) {
    String head = "event:" + event + "\ndata:";
    return Stream.of(stream.body().split("\n\n"))
        .filter(block -> block.startsWith(head))
        .map(
            block ->
                JsonMapper.shared().readTree(block.substring(head.length())).get(field).asString())
        .toList();
  }

  private static String reviewIn(HttpResponse<String> stream) {
    return "/reviews/" + fields(stream, "review", "id").get(0);
  }

  @Test
  void aTicketStreamsPausesSurvivesARestartAndIsSent() throws Exception {
    HttpResponse<String> opened = post("/tickets", TICKET);
    assertThat(opened.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("text/event-stream");
    assertThat(fields(opened, "token", "text"))
        .containsExactly("Dear ", "Zoë, ", "we ", "are ", "looking ", "into ", "it.");
    String ticket = "/tickets/" + fields(opened, "review", "ticket").get(0);

    stop();
    start();
    assertThat(get(ticket).body()).contains("PAUSED");

    HttpResponse<String> redrafted =
        post(reviewIn(opened), "{\"approved\": false, \"note\": \"Sorry!\"}");
    assertThat(fields(redrafted, "token", "text")).endsWith("it. ", "Sorry!");
    assertThat(fields(post(reviewIn(redrafted), "{\"approved\": true}"), "end", "outcome"))
        .containsExactly("Sent: Dear Zoë, we are looking into it. Sorry!");
    assertThat(get(ticket).body()).contains("COMPLETED");
  }

  @Test
  void aBadBodyIsA400AndAClosedPauseA409() throws Exception {
    assertThat(post("/tickets", "{\"customer\": 7}").statusCode()).isEqualTo(400);
    assertThat(get("/tickets/unknown").statusCode()).isEqualTo(404);
    String review = reviewIn(post("/tickets", TICKET));

    HttpResponse<String> refused = post(review, "{\"approved\": \"yes\"}");
    assertThat(refused.statusCode()).isEqualTo(400);
    assertThat(refused.body()).contains("approved");
    assertThat(post(review, "{\"approved\"").statusCode()).isEqualTo(400);

    assertThat(post(review, "{\"approved\": true}").statusCode()).isEqualTo(200);
    assertThat(post(review, "{\"approved\": true}").statusCode()).isEqualTo(409);
    assertThat(post("/reviews/unknown", "{\"approved\": true}").statusCode()).isEqualTo(409);
  }
}
