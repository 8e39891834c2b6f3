package dev.sluice.console;

import static dev.sluice.console.Client.each;
import static dev.sluice.console.Client.json;
import static dev.sluice.console.Client.naming;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.Run;
import dev.sluice.json.JsonReply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Engines.class)
class ApiTest {
  @Parameter Engines kind;
  @TempDir Path folder;
  private Engine engine;
  private Client client;

  @BeforeEach
  void start() {
    engine = kind.open(folder);
    client = new Client(WebConsole.start(engine, 0));
  }

  @AfterEach
  void stop() {
    client.console().close();
    engine.close();
  }

  @Test
  void workflowsAreListedByNameAndRunOnTheirLatestObject() {
    Refund earlier = new Refund();
    earlier.outages.set(2);
    RefundFlow.create(earlier, engine);
    ContractFlow.create(new Contract(), engine);
    RefundFlow flow = RefundFlow.create(new Refund(), engine);
    assertThat(each(client.get("workflows"), "name"))
        .containsExactly(Contract.class.getName(), Refund.class.getName());

    client.post(
        "start" + naming(Refund.class) + "&id=one",
        "{\"customer\":\"Ada\",\"amount\":1.10,\"reason\":\"\"}");
    assertThat(flow.await("one", Duration.ofMinutes(1)).result()).isEqualTo("paid 1.10");
  }

  @Test
  void aRefusedInputNamesItsFieldAndStartsNothing() {
    RefundFlow.create(new Refund(), engine);
    var response =
        client.post(
            "start" + naming(Refund.class),
            "{\"customer\":\"Ada\",\"amount\":\"1\",\"reason\":\"\"}");
    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(json(response).get("field").asString()).isEqualTo("amount");
    assertThat(client.post("start" + naming(Refund.class), "{").statusCode()).isEqualTo(400);
    assertThat(client.get("runs").get("items")).isEmpty();
  }

  @Test
  void aWorkflowThatReadsNoInputStartsWithNone() {
    PurchaseFlow flow = PurchaseFlow.create(new Purchase(), engine);
    assertThat(client.get("workflow" + naming(Purchase.class)).get("takesInput").asBoolean())
        .isFalse();
    client.post("start" + naming(Purchase.class) + "&id=one", "");
    assertThat(flow.await("one", Duration.ofMinutes(1)).status()).isEqualTo(Run.Status.PAUSED);
    assertThatThrownBy(() -> flow.readInput(JsonReply.of("1")))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("no schema");
  }

  @Test
  void whatCannotBeDoneIsSaidWithAFittingStatus() {
    RefundFlow.create(new Refund(), engine).run("one", Refund.claim("1"));
    assertThat(client.post("resume" + naming(Refund.class) + "&id=one", "").statusCode())
        .isEqualTo(409);
    assertThat(client.post("resume" + naming(Refund.class) + "&id=two", "").statusCode())
        .isEqualTo(404);
    assertThat(client.post("cancel" + naming(Contract.class) + "&id=one", "").statusCode())
        .isEqualTo(404);
    assertThat(client.post("reply" + naming(Refund.class) + "&pause=none", "true").statusCode())
        .isEqualTo(410);
    for (String query :
        List.of(
            "runs?after=x",
            "runs?status=x",
            "run",
            "timeline" + naming(Refund.class) + "&id=one&page=x")) {
      assertThat(Client.send(client.request(query)).statusCode()).as(query).isEqualTo(400);
    }
  }

  @Test
  void aTimelineHasAttemptsWaitsAndValues() {
    Refund refund = new Refund();
    refund.outages.set(1);
    RefundFlow flow = RefundFlow.create(refund, engine);
    flow.replyToApprove(
        flow.run("one", Refund.claim("249.90")).pauses().get(0).id(),
        new Refund.Decision(true, Optional.empty()));

    JsonNode rows = timeline(Refund.class, "").get("rows");
    assertThat(each(rows, "kind"))
        .containsSubsequence(
            "RUN_STARTED",
            "ROUTED",
            "PAUSED",
            "NODE_SUCCEEDED",
            "ATTEMPT_FAILED",
            "RETRY_PLANNED",
            "NODE_SUCCEEDED",
            "RUN_ENDED");
    assertThat(rows.at("/0/detail/amount").asString()).isEqualTo("249.90");
    assertThat(rows.toString())
        .contains(
            "Refund 249.90 to Ada?", "\"approved\":\"true\"", "at dev.sluice.console.Refund.pay");
  }

  @Test
  void emittedTokensLieBetweenTheStartAndTheEndOfTheirAttempt() {
    Transfer transfer = new Transfer();
    transfer.gate.release();
    TransferFlow.create(transfer, engine).run("one", null);
    JsonNode rows = timeline(Transfer.class, "").get("rows");
    assertThat(each(rows, "kind"))
        .containsExactly("RUN_STARTED", "NODE_STARTED", "EMITTED", "ATTEMPT_FAILED", "RUN_ENDED");
    assertThat(rows.at("/2/detail").asString()).isEqualTo("Calling the bank");
  }

  @Test
  void thePathFollowsLoopsErrorsChildrenAndItems() {
    ReleaseFlow flow = ReleaseFlow.create(new Release(), engine);
    String pause = flow.run("one", "2.4").pauses().get(0).id();
    JsonNode nodes = timeline(Release.class, "").at("/path/nodes");
    assertThat(nodes.get("approve").get("state").asString()).isEqualTo("PAUSED");
    assertThat(nodes.get("web/compile").get("calls").asInt()).isEqualTo(2);
    assertThat(nodes.has("web/giveUp") || nodes.has("roll")).isFalse();

    flow.replyToApprove(pause, true);
    JsonNode path = timeline(Release.class, "").get("path");
    assertThat(path.get("nodes").get("roll/compile").get("calls").asInt()).isEqualTo(4);
    assertThat(each(path.get("nodes"), "state")).containsOnly("DONE", "FAILED");
    assertThat(path.get("edges").valueStream().map(JsonNode::asString))
        .contains(
            "<start>#0",
            "web/<start>#0",
            "web/test#0",
            "web/test#1",
            "web/scan#1",
            "roll/upload#0",
            "roll#0",
            "approve#0",
            "announce#0")
        .doesNotContain("web/test#2", "web/scan#0", "web/compile#1", "approve#1");
  }

  @Test
  void thePagesOfALongRunHoldEveryStepOnce() {
    CountdownFlow.create(new Countdown(), engine).run("one", new Countdown.Left(1100, false));
    JsonNode latest = timeline(Countdown.class, "");
    assertThat(latest.get("behind").asBoolean()).isEqualTo(kind == Engines.SQLITE);
    latest = timeline(Countdown.class, "");
    assertThat(latest.at("/path/nodes/tick/calls").asInt()).isEqualTo(1100);
    assertThat(each(latest.get("rows"), "kind")).endsWith("RUN_ENDED");

    List<Integer> left =
        IntStream.rangeClosed(1, latest.get("pages").asInt())
            .boxed()
            .flatMap(page -> timeline(Countdown.class, "&page=" + page).get("rows").valueStream())
            .filter(row -> row.get("kind").asString().equals("NODE_SUCCEEDED"))
            .map(row -> row.at("/detail/steps").asInt())
            .toList();
    assertThat(left).isEqualTo(IntStream.range(0, 1100).map(step -> 1099 - step).boxed().toList());
  }

  @Test
  void aRunFromBeforeTheConsoleHasItsHistoryOrSaysWhyNot() {
    RefundFlow.create(new Refund(), engine).run("one", Refund.claim("1"));
    client.console().close();
    client = new Client(WebConsole.start(engine, 0));
    JsonNode timeline = timeline(Refund.class, "");
    assertThat(timeline.get("rows").isEmpty()).isEqualTo(kind == Engines.MEMORY);
    assertThat(timeline.get("gap").asString().contains("cannot be shown"))
        .isEqualTo(kind == Engines.MEMORY);
  }

  private JsonNode timeline(Class<?> workflow, String more) {
    return client.get("timeline" + naming(workflow) + "&id=one" + more);
  }
}
