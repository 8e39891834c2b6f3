package dev.sluice.samples.tone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Run;
import dev.sluice.testing.SluiceTest;
import dev.sluice.testing.TestEngine;
import org.junit.jupiter.api.Test;

@SluiceTest(jsonRoundTrip = true)
class ToneCheckTest {
  @Test
  void aMessageThatNeverSoftensGoesToAPersonAfterThreeTries(TestEngine engine) {
    ToneCheckFlow flow = ToneCheckFlow.create(new ToneCheck(), engine);
    engine.force("soften").toReturn(new ToneCheck.Draft("Obviously not"));
    engine.force("handOver").toReply(new ToneCheck.Draft("I am afraid not"));

    Run<String> run = flow.run("Obviously not");

    assertThat(engine.trail(run).path())
        .containsExactly("receive", "soften", "soften", "soften", "handOver", "send");
    assertThat(run.result()).isEqualTo("I am afraid not");
  }
}
