package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a console's API as its pages do. */
record Client(WebConsole console) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  static String naming(Class<?> workflow) {
    return "?workflow=" + workflow.getName();
  }

  String token() {
    return console.uri().getQuery().substring("token=".length());
  }

  HttpRequest.Builder anonymous(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + console.port() + path));
  }

  HttpRequest.Builder request(String endpoint) {
    return anonymous("/api/" + endpoint).header("Authorization", "Bearer " + token());
  }

  JsonNode get(String endpoint) {
    HttpResponse<String> response = send(request(endpoint));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return json(response);
  }

  HttpResponse<String> post(String endpoint, String body) {
    return send(request(endpoint).POST(BodyPublishers.ofString(body)));
  }

  static HttpResponse<String> send(HttpRequest.Builder request) {
    return HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
  }

  static JsonNode json(HttpResponse<String> response) {
    return JsonMapper.shared().readTree(response.body());
  }

  static List<String> each(JsonNode array, String field) {
    return array.valueStream().map(item -> item.get(field).asString()).toList();
  }
}
