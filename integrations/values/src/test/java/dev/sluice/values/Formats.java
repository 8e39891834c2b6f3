package dev.sluice.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.UnstorableValueException;
import dev.sluice.spi.ValueType;
import java.util.stream.Stream;

/** Short ways for the tests to get a format and to expect a refusal. */
final class Formats {
  private static final ValueFormats DEFAULTS = ValueFormats.of(ValueOptions.defaults());

  private Formats() {}

  static ValueType type(Class<?> raw, Class<?>... arguments) {
    return new ValueType(raw, Stream.of(arguments).map(ValueType::of).toList());
  }

  static ValueFormat format(ValueType type) {
    return DEFAULTS.formatOf(type);
  }

  static ValueFormat format(Class<?> raw, Class<?>... arguments) {
    return format(type(raw, arguments));
  }

  static ValueFormat format(ValueOptions options, Class<?> raw, Class<?>... arguments) {
    return ValueFormats.of(options).formatOf(type(raw, arguments));
  }

  static Object copy(ValueFormat format, Object value) {
    return format.read(format.write(value));
  }

  /** Checks both ways that a value is stored as this text, in which ' stands for a double quote. */
  static void assertStoredAs(ValueFormat format, Object value, String text) {
    assertThat(format.write(value)).isEqualTo(json(text));
    Object read = format.read(json(text));
    if (value == null || value instanceof Number) {
      assertThat(read).isEqualTo(value);
    } else {
      assertThat(read).usingRecursiveComparison().isEqualTo(value);
    }
  }

  static void assertRefused(ValueFormat format, Object value, String... words) {
    assertUnstorable(() -> format.write(value), words);
  }

  static void assertUnstorable(Runnable action, String... words) {
    assertThatThrownBy(action::run)
        .isInstanceOf(UnstorableValueException.class)
        .hasMessageContainingAll(words);
  }

  static void assertChanged(ValueFormat format, String text, String... words) {
    assertThatThrownBy(() -> format.read(json(text)))
        .isInstanceOf(ChangedTypeException.class)
        .hasMessageContainingAll(Stream.of(words).map(Formats::json).toArray(String[]::new));
  }

  private static String json(String text) {
    return text.replace('\'', '"');
  }
}
