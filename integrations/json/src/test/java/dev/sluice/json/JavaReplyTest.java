package dev.sluice.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.json.Replies.Bags;
import dev.sluice.json.Replies.Line;
import dev.sluice.json.Replies.Numbers;
import dev.sluice.json.Replies.Order;
import dev.sluice.json.Replies.Sum;
import dev.sluice.json.Replies.Tree;
import dev.sluice.json.Replies.Zero;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A reply that is already a Java object is held to the same shape as JSON. */
final class JavaReplyTest extends SurveyFixture {
  static Set<String> nodes() {
    return Corpus.GOOD.keySet();
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void whatJsonBindsToIsAcceptedAsItIs(String node) {
    Object value = accepted(node, Corpus.good(node));

    assertThat(accepted(node, value)).isSameAs(value);
  }

  @Test
  void aMissingPartIsNamedAtAnyDepth() {
    List<Line> lines = List.of(new Line("a", 1), new Line(null, 1));

    assertThat(refused("order", new Order(true, lines, Optional.empty(), null)).field())
        .isEqualTo("lines[1].sku");
    assertThat(refused("expr", new Sum(new Zero(), new Sum(null, new Zero()))).field())
        .isEqualTo("right.left");
  }

  @Test
  @SuppressWarnings("NullOptional") // The mistake under test.
  void anOptionalMustNotBeNull() {
    assertThat(refused("order", new Order(true, List.of(), null, null)).field()).isEqualTo("note");
  }

  @Test
  @SuppressWarnings("unchecked") // The mistake under test.
  void anElementOfAnotherTypeIsRefused() {
    Set<String> tags = (Set<String>) (Set<?>) Set.of(1);
    Map<Long, Boolean> byNumber = (Map<Long, Boolean>) (Map<?, ?>) Map.of(7, true);

    assertThat(refused("bags", bags(tags, Map.of())).field()).isEqualTo("tags[0]");
    assertThat(refused("bags", bags(Set.of(), byNumber)).field()).isEqualTo("byNumber.7");
  }

  @Test
  void aMapIsNotARecord() {
    assertThat(refused("tree", Map.of("name", "a", "children", List.of())))
        .hasMessageContaining("Tree");
  }

  @Test
  void numbersThatJsonCannotHoldAreRefused() {
    assertThat(refused("numbers", numbers(Float.NaN, 0, "1")).field()).isEqualTo("rough");
    assertThat(refused("numbers", numbers(0, Double.NEGATIVE_INFINITY, "1")).field())
        .isEqualTo("fine");
    assertThat(refused("numbers", numbers(0, 0, "1e999999999")).field()).isEqualTo("exact");
  }

  @Test
  void aValueThatHoldsItselfIsRefused() {
    Tree tree = new Tree("loop", new ArrayList<>());
    tree.children().add(tree);

    assertThat(refused("tree", tree).reason()).isEqualTo("nested more than 200 levels deep");
  }

  private static Bags bags(Set<String> tags, Map<Long, Boolean> byNumber) {
    return new Bags(tags, List.of(), List.of(), Map.of(), Map.of(), byNumber, Map.of());
  }

  private static Numbers numbers(float rough, double fine, String exact) {
    return new Numbers(
        (byte) 0, (short) 0, 0, 0, BigInteger.ONE, rough, fine, new BigDecimal(exact));
  }
}
