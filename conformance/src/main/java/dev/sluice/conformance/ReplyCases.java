package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.InvalidReplyException;
import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.json.JsonReply;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a reply is checked before the run sees it. */
abstract class ReplyCases extends EngineCases {
  record Request(String item, int cents) {}

  record Grant(String by, int cents, Optional<String> note) {
    Grant {
      if (cents < 0) {
        throw new IllegalArgumentException("cents must not be negative");
      }
    }
  }

  @Workflow(start = "approve")
  static final class Expense extends Probe {
    @Node(next = "pay")
    @Pause(response = Grant.class, check = "withinRequest", auto = "petty")
    Request approve(Request request) {
      return request;
    }

    @Node
    Grant pay(Grant grant) {
      called("pay");
      return grant;
    }

    void withinRequest(Request request, Grant grant) {
      if (grant.cents() > request.cents()) {
        throw new InvalidReplyException("cents", "more than was asked for");
      }
      if (grant.by().isBlank()) {
        throw new IllegalArgumentException("somebody must sign");
      }
    }

    Optional<Grant> petty(Request request) {
      return Optional.of(new Grant("policy", request.cents(), Optional.empty()))
          .filter(grant -> grant.cents() < 100);
    }
  }

  private static final Request DESK = new Request("desk", 500);
  private static final Grant GRANTED = new Grant("finance", 400, Optional.empty());

  @Test
  void theQuestionIsTheObjectThatTheNodeReturned() {
    ExpenseFlow flow = ExpenseFlow.create(new Expense(), engine());

    OpenPause pause = onlyPause(flow.find(flow.run(DESK).id()).orElseThrow());

    assertThat(pause.question()).isEqualTo(DESK);
    assertThat(pause.expiresAt()).isEmpty();
  }

  @Test
  void aJsonReplyArrivesAsTheResponseType() {
    ExpenseFlow flow = ExpenseFlow.create(new Expense(), engine());
    JsonReply reply = JsonReply.of("{\"by\": \"finance\", \"cents\": 400}");

    assertThat(flow.reply(onlyPause(flow.run(DESK)).id(), reply).result()).isEqualTo(GRANTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"by": "a"}                             | cents | cents
          {"by": "a", "cents": 1, "tip": 2}       | tip   | tip
          {"by": "a", "cents": 1, "cents": 2}     | cents | cents
          {"by": null, "cents": 1}                | by    | null
          {"by": "a", "cents": 1.5}               | cents | cents
          {"by": "a", "cents": 2147483648}        | cents | cents
          {"by": "a", "cents": "1"}               | cents | cents
          {"by": 7, "cents": 1}                   | by    | by
          {"by": "a", "cents": 1} and more        | ''    | invalid reply
          {"by": "a", "cents": -1}                | ''    | must not be negative
          {"by": "a", "cents": 501}               | cents | more than was asked for
          {"by": " ", "cents": 1}                 | ''    | somebody must sign
          """)
  void theSchemaTheConstructorAndTheCheckEachRefuseAndLeaveThePauseOpen(
      String json, String field, String message) {
    Expense nodes = new Expense();
    ExpenseFlow flow = ExpenseFlow.create(nodes, engine());
    String pauseId = onlyPause(flow.run(DESK)).id();

    assertThatThrownBy(() -> flow.reply(pauseId, JsonReply.of(json)))
        .isInstanceOfSatisfying(
            InvalidReplyException.class, e -> assertThat(e.field()).isEqualTo(field))
        .hasMessageContaining(message);

    assertThat(nodes.count("pay")).isZero();
    assertThat(flow.replyToApprove(pauseId, GRANTED).result()).isEqualTo(GRANTED);
  }

  @Test
  void aTypedReplyIsCheckedToo() {
    ExpenseFlow flow = ExpenseFlow.create(new Expense(), engine());
    String pauseId = onlyPause(flow.run(DESK)).id();

    assertThatThrownBy(() -> flow.replyToApprove(pauseId, new Grant("a", 501, Optional.empty())))
        .isInstanceOf(InvalidReplyException.class)
        .hasMessageContaining("more than was asked for");
    assertThatThrownBy(() -> flow.reply(pauseId, DESK)).isInstanceOf(InvalidReplyException.class);
  }

  @Test
  void whereAutoGivesAReplyNobodyIsAsked() {
    Events events = listen();

    Run<Grant> run = ExpenseFlow.create(new Expense(), engine()).run(new Request("pen", 99));

    assertThat(run.result()).isEqualTo(new Grant("policy", 99, Optional.empty()));
    assertThat(events.of(RunEvent.Paused.class)).isEmpty();
  }
}
