package dev.sluice.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.RunEvent;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Times can be compared only if every library does the same work. */
class SameWorkTest {
  @ParameterizedTest
  @EnumSource
  void everyLibraryGivesTheSameResultsRunAfterRun(Library library) {
    try (Contender contender = library.open()) {
      assertComputes(contender.chain(10), input -> input + 10);
      assertComputes(contender.chain(100), input -> input + 100);
      assertComputes(contender.loop(), input -> 1000);
      assertComputes(contender.pauseAndReply(), input -> input + Contender.REPLY);
      assertComputes(contender.fanOut(8), input -> 8 * input + 28);
      assertComputes(contender.fanOut(64), input -> 64 * input + 2016);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SLUICE", "LANGCHAIN4J"})
  void mappingKeepsEveryItemInOrder(Library library) {
    try (Contender contender = library.open()) {
      List<Integer> items = IntStream.range(0, 100).boxed().toList();

      assertThat(contender.each().apply(items))
          .isEqualTo(items.stream().map(item -> 2 * item).toList());
    }
  }

  @Test
  void everyEntryPointRunsTheWholeChain() {
    EntryPointBenchmark chain = new EntryPointBenchmark();
    try {
      assertThat(
              List.of(
                  chain.call(),
                  chain.run(),
                  chain.startAndAwait(),
                  chain.callWithListener(),
                  chain.callWithTimeoutOnEveryNode()))
          .containsOnly(10);
      assertThat(chain.lastEvent).isInstanceOf(RunEvent.RunEnded.class);
    } finally {
      chain.close();
    }
  }

  private static void assertComputes(IntUnaryOperator workflow, IntUnaryOperator expected) {
    for (int input : List.of(0, 5, 0)) {
      assertThat(workflow.applyAsInt(input)).isEqualTo(expected.applyAsInt(input));
    }
  }
}
