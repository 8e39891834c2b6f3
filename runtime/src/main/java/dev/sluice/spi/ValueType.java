package dev.sluice.spi;

import java.util.List;
import java.util.StringJoiner;

/**
 * The declared type of a value, by which an engine stores it. Primitives are boxed, {@code void} is
 * {@code Void}, a wildcard is its upper bound, and a type that the workflow's package cannot see is
 * {@code Object}.
 *
 * @param arguments the type arguments; for an array, those of its element type
 */
public record ValueType(Class<?> raw, List<ValueType> arguments) {
  /** Copies the arguments. */
  public ValueType {
    arguments = List.copyOf(arguments);
  }

  /** Returns a class with these type arguments. */
  public static ValueType of(Class<?> raw, ValueType... arguments) {
    return new ValueType(raw, List.of(arguments));
  }

  @Override
  public String toString() {
    if (raw.isArray()) {
      return new ValueType(raw.getComponentType(), arguments) + "[]";
    }
    StringJoiner names = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (ValueType argument : arguments) {
      names.add(argument.toString());
    }
    return raw.getName() + names;
  }
}
