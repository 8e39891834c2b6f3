package dev.sluice.spi.shape;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An enum, encoded as the exact name of a constant. */
final class EnumShape implements ValueShape {
  private final Class<?> type;
  private final Map<String, Enum<?>> constants = new LinkedHashMap<>();

  EnumShape(Class<?> type, Enum<?>[] values) {
    this.type = type;
    for (Enum<?> value : values) {
      constants.put(value.name(), value);
    }
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!type.isInstance(value)) {
      throw Misfit.notA(type, value);
    }
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    Enum<?> constant = tree instanceof String name ? constants.get(name) : null;
    if (constant == null) {
      throw Misfit.expected("one of " + constants.keySet(), tree);
    }
    return constant;
  }
}
