package dev.sluice.spi.shape;

import org.jspecify.annotations.Nullable;

/** The values that a decoded tree holds just as Java does. */
public enum PlainShape implements Scalar {
  STRING(String.class, "string"),
  BOOLEAN(Boolean.class, "boolean");

  private final Class<?> type;
  private final String jsonType;

  PlainShape(Class<?> type, String jsonType) {
    this.type = type;
    this.jsonType = jsonType;
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public String schema() {
    return "{\"type\":\"" + jsonType + "\"}";
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!type.isInstance(value)) {
      throw Misfit.notA(type, value);
    }
  }

  @Override
  public @Nullable Object bind(@Nullable Object tree, int depth) {
    if (!type.isInstance(tree)) {
      throw Misfit.expected("a " + jsonType, tree);
    }
    return tree;
  }
}
