package dev.sluice.values;

import static dev.sluice.values.Formats.assertUnstorable;
import static dev.sluice.values.Formats.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UnstorableTypeTest {
  interface Open {}

  record Order(List<Line> lines) {}

  record Line(Map<String, Object> extras) {}

  record Key(int id) {}

  sealed interface Leaky {}

  non-sealed interface Hole extends Leaky {}

  sealed interface Twins {}

  record Same() implements Twins {}

  interface Elsewhere {
    record Same() implements Twins {}
  }

  record Nest<T>(Nest<List<T>> next) {}

  static final class NoConstructor {
    final int sum;

    NoConstructor(int a, int b) {
      sum = a + b;
    }
  }

  static final class Trouble extends Exception {
    private static final long serialVersionUID = 1L;
  }

  @Test
  void theErrorNamesTheTypeAndThePathToThePartAtFault() {
    assertUnstorable(
        () -> format(Order.class),
        "UnstorableTypeTest$Order",
        "at $.lines[*].extras[*], java.lang.Object");
  }

  @Test
  void aTypeThatDoesNotSayWhichClassToReadIsRefused() {
    assertUnstorable(() -> format(Object.class), "does not say what to read back");
    assertUnstorable(() -> format(List.class), "raw type");
    assertUnstorable(() -> format(Open.class), "Open is abstract and not sealed");
    assertUnstorable(() -> format(Leaky.class), "$(Hole)", "not sealed");
    assertUnstorable(() -> format(Twins.class), "$(Same)", "two subtypes");
  }

  @Test
  void aClassThatCannotBeMadeAgainIsRefused() {
    assertUnstorable(() -> format(NoConstructor.class), "no way to construct", "NoConstructor");
    assertUnstorable(() -> format(Trouble.class), "fields that its module hides");
  }

  @Test
  void otherTypesOfTheJdkNeedACodec() {
    for (Class<?> type : List.of(Number.class, Thread.class, Path.class, Class.class)) {
      assertUnstorable(() -> format(type), type.getName(), "register a Codec");
    }
  }

  @Test
  void aMapKeyMustBeOnePieceOfText() {
    assertUnstorable(
        () -> format(Map.class, Key.class, String.class), "Key cannot be the key of a map");
  }

  @Test
  void aGenericTypeThatNeverEndsIsRefused() {
    assertUnstorable(() -> format(Nest.class, String.class), "grow without end");
  }
}
