package dev.sluice.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OutputLogTest {
  private static final Plan.Source SOURCE = new Plan.Source("node", "node", 0);

  private final OutputLog log = new OutputLog();

  @Test
  void outputsComeInTheOrderOfTheirLanesWhateverOrderTheyArriveIn() {
    Position fork = Position.FIRST.next();
    add(fork, "fork");
    add(fork.inLane(1).next(), "right");
    add(fork.inLane(0).next(), "left");
    add(fork.inLane(0).next().next(), "left again");
    add(fork.inLane(1).next().afterForks().next(), "join");

    assertThat(log.read())
        .map(Output::value)
        .containsExactly("fork", "left", "left again", "right", "join");
  }

  @Test
  void aListThatWasReadNeverChanges() {
    add(Position.FIRST.inLane(1).next(), "right");
    List<Output> before = log.read();

    add(Position.FIRST.inLane(0).next(), "left");

    assertThat(log.read()).map(Output::value).containsExactly("left", "right");
    assertThat(before).map(Output::value).containsExactly("right");
  }

  private void add(Position position, String value) {
    log.add(new Output(SOURCE, position, value));
  }
}
