package dev.sluice.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.sluice.Engine;
import dev.sluice.InvalidReplyException;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import org.junit.jupiter.api.AfterEach;

/** Answers the pauses of {@link Survey}. */
abstract class SurveyFixture {
  private final Engine engine = Engine.inMemory();
  final SurveyFlow flow = SurveyFlow.create(new Survey(), engine);

  @AfterEach
  final void closeEngine() {
    engine.close();
  }

  /** Returns what the workflow receives. */
  final Object accepted(String node, Object reply) {
    return flow.reply(flow.run(node).pauses().get(0).id(), reply).result();
  }

  /** Returns the refusal, having seen that the pause is still open. */
  final InvalidReplyException refused(String node, Object reply) {
    Run<Object> run = flow.run(node);
    String pause = run.pauses().get(0).id();
    InvalidReplyException refusal =
        catchThrowableOfType(InvalidReplyException.class, () -> flow.reply(pause, reply));
    assertThat(refusal).as("the refusal").isNotNull();
    assertThat(flow.find(run.id()).orElseThrow().pauses())
        .extracting(OpenPause::id)
        .containsExactly(pause);
    return refusal;
  }

  /** Returns JSON that was written with single quotes. */
  static JsonReply json(String text) {
    return JsonReply.of(text.replace('\'', '"'));
  }
}
