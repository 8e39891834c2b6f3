package dev.sluice.console;

import static dev.sluice.console.Client.send;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Query;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Workflow;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
  private static final String CANCEL = "cancel" + Client.naming(Refund.class) + "&id=one";

  @AutoClose private final Engine engine = Engine.inMemory();
  @AutoClose private final WebConsole console = WebConsole.start(engine, 0);
  private final Client client = new Client(console);
  private final RefundFlow flow = RefundFlow.create(new Refund(), engine);

  @Test
  void eachConsoleIsOnLoopbackWithATokenOfItsOwn() throws IOException {
    try (WebConsole other = WebConsole.start(engine, 0)) {
      assertThat(InetAddress.getByName(other.uri().getHost()).isLoopbackAddress()).isTrue();
      assertThat(new Client(other).token()).hasSize(43).isNotEqualTo(client.token());
    }
  }

  @Test
  void theApiNeedsTheToken() {
    assertThat(send(client.anonymous("/api/runs")).statusCode()).isEqualTo(401);
    assertThat(
            send(client
                    .anonymous("/api/runs")
                    .header("Authorization", "Bearer " + client.token() + "x"))
                .statusCode())
        .isEqualTo(401);
    assertThat(send(client.request("runs")).statusCode()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Origin=http://127.0.0.1:1",
        "Origin=https://elsewhere.example",
        "Origin=null",
        "Sec-Fetch-Site=cross-site",
        "Sec-Fetch-Site=same-site"
      })
  void anotherOriginIsRefusedEvenWithTheToken(String header) {
    flow.run("one", Refund.claim("500"));
    var request =
        client.request(CANCEL).headers(header.split("=", 2)).POST(BodyPublishers.noBody());
    assertThat(send(request).statusCode()).isEqualTo(403);
    assertThat(flow.find("one").orElseThrow().status()).isEqualTo(Run.Status.PAUSED);
  }

  @Test
  void theLinkMayBeFollowedFromAnotherSite() {
    var request =
        client.anonymous("/").headers("Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document");
    assertThat(send(request).statusCode()).isEqualTo(200);
  }

  @Test
  void anotherHostIsRefused() throws IOException {
    assertThat(statusWithHost(console, "elsewhere.example:" + console.port())).contains("403");
    assertThat(statusWithHost(console, "localhost:" + console.port())).contains("200");
  }

  @Test
  void aPublicUriIsAcceptedAndLinkedTo() throws IOException {
    ConsoleOptions options =
        ConsoleOptions.defaults()
            .withPublicUri(URI.create("https://ops.example:443/sluice"))
            .withToken("0123456789abcdef");
    try (WebConsole proxied = WebConsole.start(engine, 0, options)) {
      assertThat(proxied.uri())
          .hasToString("https://ops.example:443/sluice/?token=0123456789abcdef");
      assertThat(statusWithHost(proxied, "ops.example")).contains("200");
      assertThat(
              send(new Client(proxied).request("runs").header("Origin", "https://ops.example"))
                  .statusCode())
          .isEqualTo(200);
      assertThat(
              send(new Client(proxied).request("runs").header("Origin", "http://ops.example"))
                  .statusCode())
          .isEqualTo(403);
    }
  }

  private static String statusWithHost(WebConsole console, String host) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), console.port())) {
      socket
          .getOutputStream()
          .write(("GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(US_ASCII));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII))
          .readLine();
    }
  }

  @Test
  void aGetChangesNothing() {
    flow.run("one", Refund.claim("500"));
    assertThat(send(client.request(CANCEL)).statusCode()).isEqualTo(404);
    assertThat(flow.find("one").orElseThrow().status()).isEqualTo(Run.Status.PAUSED);
  }

  @Test
  void aBodyIsTakenUpToTheLimitAndNoFurther() {
    String claim = "{\"customer\":\"Ada\",\"amount\":1,\"reason\":\"\"}";
    String largest = claim + " ".repeat((1 << 20) - claim.length());
    assertThat(client.post("start" + Client.naming(Refund.class), largest).statusCode())
        .isEqualTo(200);
    assertThat(client.post("start" + Client.naming(Refund.class), largest + " ").statusCode())
        .isEqualTo(413);
    assertThat(engine.runs(Query.all()).items()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/../Guard.class",
        "/%2e%2e/Guard.class",
        "/core/../main.js",
        "/core/",
        "/missing.js"
      })
  void nothingButThePagesOwnFilesIsServed(String path) {
    assertThat(send(client.anonymous(path)).statusCode()).isEqualTo(404);
  }

  @Test
  void theLibraryForFormsIsServedUnderThePolicy() {
    var response = send(client.anonymous("/lib/json-editor.js"));
    assertThat(response.body()).contains("JSONEditor");
    assertThat(response.headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe");
  }

  @Test
  void noConnectionIsKeptForABodyToWaitOn() {
    assertThat(send(client.request("runs")).headers().firstValue("Connection")).contains("close");
  }

  @Workflow(start = "talk")
  static class Wordy {
    @Node(next = "talk")
    @Loop(max = 95, otherwise = Route.END)
    void talk(NodeContext context) {
      context.emit("é".repeat(64_000));
    }
  }

  @Test
  void aClientThatNeverReadsHoldsUpNoRunAndNoOtherClient() throws IOException {
    CountdownFlow countdown = CountdownFlow.create(new Countdown(), engine);
    // A page of some megabytes, which is more than the sockets hold.
    WordyFlow.create(new Wordy(), engine).run("first", null);
    String request =
        "GET /api/timeline%s&id=first&page=1 HTTP/1.1\r\nHost: localhost:%d\r\nAuthorization: Bearer %s\r\n\r\n"
            .formatted(
                "?workflow=" + Wordy.class.getCanonicalName(), console.port(), client.token());
    try (Socket stalled = new Socket()) {
      stalled.setReceiveBufferSize(1024);
      stalled.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), console.port()));
      stalled.getOutputStream().write(request.getBytes(US_ASCII));
      assertThat(stalled.getInputStream().read()).isEqualTo('H');

      assertThat(countdown.run("second", new Countdown.Left(5000, false)).result().done()).isTrue();
      assertThat(
              client
                  .get("timeline" + Client.naming(Countdown.class) + "&id=second")
                  .at("/path/nodes/tick/calls")
                  .asInt())
          .isEqualTo(5000);
    }
  }

  @Test
  void badOptionsAndATakenPortNameTheirCause() {
    ConsoleOptions options = ConsoleOptions.defaults();
    assertThatThrownBy(() -> options.withToken("secret"))
        .hasMessageContaining("16 to 200")
        .hasMessageNotContaining("secret");
    assertThatThrownBy(() -> options.withPublicUri(URI.create("ops.example")))
        .hasMessageContaining("'ops.example'");
    assertThatThrownBy(() -> options.withMaxRequestBytes(0)).hasMessageContaining("but is 0");
    assertThatThrownBy(() -> WebConsole.start(engine, console.port()))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining(":" + console.port());
  }

  @Test
  void closingFreesThePortAndLeavesRunsAlone() {
    String pause = flow.run(Refund.claim("500")).pauses().get(0).id();
    console.close();
    WebConsole.start(engine, console.port()).close();
    assertThat(flow.replyToApprove(pause, new Refund.Decision(true, Optional.empty())).result())
        .isEqualTo("paid 500");
  }
}
