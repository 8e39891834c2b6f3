package dev.sluice.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Engine;
import dev.sluice.InvalidReplyException;
import dev.sluice.Node;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Workflow;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class StringReplyTest {
  @Workflow(start = "approve")
  static final class Approval {
    int executed;

    @Node(next = "execute")
    @Pause(response = String.class)
    String approve() {
      return "Go ahead?";
    }

    @Node
    String execute(String reply) {
      executed++;
      return reply;
    }
  }

  private final Engine engine = Engine.inMemory();
  private final Approval nodes = new Approval();
  private final ApprovalFlow flow = ApprovalFlow.create(nodes, engine);
  private final OpenPause pause = flow.run().pauses().get(0);

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  @Test
  void theSchemaSaysStringAndNoMore() {
    assertThat(pause.schema()).isEqualTo("{\"type\":\"string\"}");
  }

  @Test
  void aNumberIsRefusedAndAGoodReplyThenWorks() {
    assertThatThrownBy(() -> flow.reply(pause.id(), JsonReply.of("42")))
        .isInstanceOf(InvalidReplyException.class)
        .hasMessage("invalid reply: expected a string, but got the number 42");
    assertThatThrownBy(() -> flow.reply(pause.id(), 42))
        .hasMessage("invalid reply: expected java.lang.String, but got java.lang.Integer");
    assertThat(nodes.executed).isZero();

    assertThat(flow.reply(pause.id(), JsonReply.of("\"yes\"")).result()).isEqualTo("yes");
    assertThat(nodes.executed).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"42", "true", "042", "NaN", "null", " ", "é承👍"})
  void textThatLooksLikeSomethingElseArrivesUnchanged(String text) {
    assertThat(flow.replyToApprove(pause.id(), text).result()).isEqualTo(text);

    String second = flow.run().pauses().get(0).id();
    assertThat(flow.reply(second, JsonReply.of('"' + text + '"')).result()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "true", "\"a\"b", "\"a\" \"b\"", "yes", "\"a"})
  void anyOtherJsonIsRefused(String text) {
    assertThatThrownBy(() -> flow.reply(pause.id(), JsonReply.of(text)))
        .isInstanceOf(InvalidReplyException.class);
  }
}
