package dev.sluice.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.data.message.AiMessage;
import dev.sluice.samples.model.ScriptedModel;
import dev.sluice.samples.support.LocalServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the agent samples over HTTP, in an environment that each test makes up. */
class AgentSamplesTest {
  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();

  private String run(String... args) throws IOException {
    StringWriter out = new StringWriter();
    List<String> all = new ArrayList<>(List.of(args));
    all.add("--chat=" + folder.resolve("chat.db"));
    Samples.run(all, environment, new StringReader(""), new PrintWriter(out));
    return out.toString();
  }

  private void use(LocalServer server) {
    environment.put("SLUICE_MODEL_URL", server.uri().toString());
    environment.put("SLUICE_MODEL_NAME", "mine");
  }

  @Test
  void theAssistantOutlastsAnOutageAsksOnlyToCancelAndRemembersAfterARestart() throws IOException {
    assertThat(run("assistant", "--yes"))
        .containsOnlyOnce("Allow ")
        .containsSubsequence(
            "The model is a script",
            "503 overloaded",
            "429 too many requests; again in 1000 ms",
            "Allow cancelOrder",
            "Assistant: Order 17 is on its way. Failed: There is no order 99. Order 18 is cancelled.");

    assertThat(run("assistant", "What did I say?"))
        .contains("Assistant: You began with: Where are 17 and 99?");
  }

  @Test
  void anApprovalLeftOpenIsAskedAgainAfterARestartAndNoToolIsRepeated() throws IOException {
    assertThatThrownBy(() -> run("assistant"))
        .hasMessageContaining("no answer to: Allow cancelOrder");

    assertThat(run("assistant", "Thanks", "--no"))
        .containsSubsequence(
            "Allow cancelOrder",
            "Assistant: Order 17 is on its way. Failed: There is no order 99. Not done",
            "You: Thanks")
        .doesNotContain("tools/execute");
  }

  @Test
  void theCoordinatorRecoversFromAnUnknownColleagueAndUsesBothSubAgents() throws IOException {
    assertThat(run("coordinator"))
        .containsSubsequence(
            "LEGAL -> remind",
            "research/read",
            "write/draft",
            "false -> draft",
            "Result: Hello! Unused goods can be returned");
  }

  @Test
  void aCoordinatorThatNeverAnswersStopsAfterSixCallsToTheNamedEndpoint() throws IOException {
    List<LocalServer.Request> requests = new CopyOnWriteArrayList<>();
    ScriptedModel model = new ScriptedModel(chat -> AiMessage.from("Let me think"));
    try (LocalServer server =
        new LocalServer(
            request -> {
              requests.add(request);
              return model.handle(request);
            })) {
      use(server);
      environment.put("SLUICE_MODEL_KEY", "s3cret");

      assertThat(run("coordinator"))
          .contains("The model is mine", "Result: A colleague")
          .doesNotContain("script", "s3cret");
    }
    assertThat(requests)
        .hasSize(6)
        .allSatisfy(
            request -> {
              assertThat(request.body()).contains("\"mine\"");
              assertThat(request.headers().getFirst("Authorization")).isEqualTo("Bearer s3cret");
            });
  }

  @Test
  void halfAnEndpointIsAMistakeAndNotTheScript() {
    environment.put("SLUICE_MODEL_KEY", "s3cret");

    assertThatThrownBy(() -> run("coordinator")).hasMessageContaining("set SLUICE_MODEL_URL too");
  }

  @ParameterizedTest
  @CsvSource({"--yes, Booked", "--no, Declined"})
  void theModelCorrectsItsArgumentsAndTheManagerDecides(String answer, String outcome)
      throws IOException {
    assertThat(run("booking", answer))
        .containsSubsequence(
            "invalid input at 'date'",
            "Concierge: I have asked the manager",
            "Manager, accept",
            "Concierge: I was told",
            outcome);
  }

  @Test
  void aSmallPartyIsBookedInOneTurn() throws IOException {
    assertThat(run("booking", "2"))
        .contains("I was told: {\"type\":\"Booked\",\"date\":\"2030-01-31\",\"guests\":2}")
        .doesNotContain("Manager");
  }
}
