package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutlineTest {
  @Test
  void recordsAreOpenedAndSealedOnesNamed() {
    assertThat(
            Outline.toJson(
                List.of(
                    new Purchase.Card("Ada"),
                    new Purchase.Address("A", Optional.empty()),
                    Long.MAX_VALUE)))
        .isEqualTo(
            "[{\"type\":\"Card\",\"holder\":\"Ada\"},{\"street\":\"A\",\"forwardTo\":null},\"9223372036854775807\"]");
  }

  @Test
  void aStreamIsLeftForTheRun() {
    Stream<Integer> numbers = Stream.of(1, 2);
    Outline.toJson(Map.of("numbers", numbers));
    assertThat(numbers).containsExactly(1, 2);
  }

  @Test
  void whatIsLeftOutOfALargeValueIsCounted() {
    assertThat(Outline.toJson(Collections.nCopies(1_000_000, "x")))
        .hasSizeLessThan(Outline.IN_BRIEF)
        .containsPattern("\\(999\\d+ more\\)");
    assertThat(Outline.ofJson(Outline.toJson("x".repeat(1_000_000))))
        .asString()
        .containsPattern("\\(992\\d+ more characters\\)$");
  }

  @Test
  void aValueThatHoldsItselfEnds() {
    List<Object> ring = new ArrayList<>();
    ring.addAll(List.of(ring, ring));
    assertThat(Outline.toJson(ring))
        .contains("nested too deeply")
        .hasSizeLessThan(4 * Outline.IN_BRIEF);
  }

  @Test
  void aPartThatThrowsDoesNotHideTheRest() {
    Object broken =
        new Object() {
          @Override
          public String toString() {
            throw new IllegalStateException();
          }
        };
    assertThat(Outline.toJson(List.of(broken, "fine"))).contains("cannot be shown", "fine");
  }
}
