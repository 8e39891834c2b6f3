package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.RunEvent;
import dev.sluice.RunHistory;
import dev.sluice.Runner;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private final Recorder recorder = new Recorder(true, 40_000);
  private final Runner<Countdown.Left, Countdown.Left> flow =
      CountdownFlow.create(new Countdown()).withListener(recorder);

  @Test
  void whenFullItForgetsTheRunsThatWereLeftAloneTheLongest() {
    for (int run = 0; run < 200; run++) {
      flow.run("run-" + run, new Countdown.Left(1, false));
      assertThat(copy("run-0").entries()).hasSize(5);
    }
    assertThat(copy("run-1").entries()).isEmpty();
    assertThat(copy("run-199").entries()).hasSize(5);
  }

  @Test
  void aLongRunKeepsItsEndAndLeavesRoomForOthers() {
    flow.run("short", new Countdown.Left(1, false));
    flow.run("long", new Countdown.Left(1000, false));
    Recording.Copy kept = copy("long");
    assertThat(kept.dropped()).isPositive().isEqualTo(3002 - kept.entries().size());
    assertThat(kept.entries())
        .last()
        .extracting(RunHistory.Entry::kind)
        .isEqualTo(RunHistory.Kind.RUN_ENDED);
    assertThat(copy("short").entries()).hasSize(5);
  }

  @Test
  void anIdThatIsUsedAgainStartsAfresh() {
    flow.run("one", new Countdown.Left(9, false));
    CountdownFlow.create(new Countdown())
        .withListener(recorder)
        .run("one", new Countdown.Left(1, false));
    assertThat(copy("one").entries()).hasSize(5);
  }

  @Test
  void endlessTokensAreCutOffAndCounted() {
    Recorder roomy = new Recorder(false, Recorder.CAPACITY);
    RunEvent.Site site = new RunEvent.Site("w", "one", "model", List.of(), 1, 1);
    for (int token = 0; token < 10_000; token++) {
      roomy.onEvent(new RunEvent.Emitted(site, "0123456789"));
    }
    assertThat(roomy.copy("w", "one").emissions())
        .singleElement()
        .extracting(Recording.Emission::text)
        .asString()
        .endsWith("9… (36000 more characters)");
  }

  @Test
  void onceStoppedItHoldsNothing() {
    flow.run("before", new Countdown.Left(1, false));
    recorder.stop();
    flow.run("after", new Countdown.Left(1, false));
    assertThat(copy("before").entries()).isEmpty();
    assertThat(copy("after").entries()).isEmpty();
  }

  private Recording.Copy copy(String id) {
    return recorder.copy(Countdown.class.getName(), id);
  }
}
