package dev.sluice.values;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The form of an optional: an array of no value or one, so that empty and null stay apart. */
record OptionalForm(Sequence sequence) implements Form {
  /** The optionals that hold a primitive, and which one. */
  static final Map<Class<?>, Class<?>> PRIMITIVES =
      Map.of(
          OptionalInt.class,
          int.class,
          OptionalLong.class,
          long.class,
          OptionalDouble.class,
          double.class);

  @Override
  public void write(Object value, JsonOutput out) {
    Types.requireClass(sequence.type(), value);
    sequence.write(value, contents(value).toArray(), false, out);
  }

  @Override
  public Object read(JsonParser in) {
    List<@Nullable Object> contents = sequence.read(in);
    if (contents.size() > 1 || contents.contains(null)) {
      throw JsonInput.unexpected(JsonToken.START_ARRAY, sequence.type());
    }
    Stream<@Nullable Object> stream = contents.stream();
    if (sequence.type() == OptionalInt.class) {
      return stream.mapToInt(Integer.class::cast).findAny();
    }
    if (sequence.type() == OptionalLong.class) {
      return stream.mapToLong(Long.class::cast).findAny();
    }
    return sequence.type() == OptionalDouble.class
        ? stream.mapToDouble(Double.class::cast).findAny()
        : stream.findAny();
  }

  private static Stream<?> contents(Object value) {
    if (value instanceof OptionalInt optional) {
      return optional.stream().boxed();
    }
    if (value instanceof OptionalLong optional) {
      return optional.stream().boxed();
    }
    return value instanceof OptionalDouble optional
        ? optional.stream().boxed()
        : ((Optional<?>) value).stream();
  }
}
