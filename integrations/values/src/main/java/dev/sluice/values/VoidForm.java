package dev.sluice.values;

import tools.jackson.core.JsonParser;

/** The form of {@code void} and {@code Void}, whose only value is null. */
final class VoidForm implements Form {
  @Override
  public void write(Object value, JsonOutput out) {
    throw Types.wrongClass(Void.class, value);
  }

  @Override
  public Object read(JsonParser in) {
    throw JsonInput.unexpected(in.currentToken(), Void.class);
  }
}
