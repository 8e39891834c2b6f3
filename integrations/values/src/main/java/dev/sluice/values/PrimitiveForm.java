package dev.sluice.values;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The form of a primitive: that of its wrapper, without null. */
record PrimitiveForm(Class<?> type, Form wrapper) implements Form {
  @Override
  public void write(Object value, JsonOutput out) {
    wrapper.write(value, out);
  }

  @Override
  public Object read(JsonParser in) {
    return wrapper.read(in);
  }

  @Override
  public void writeNullable(@Nullable Object value, JsonOutput out) {
    if (value == null) {
      throw new Mismatch("found null where " + type + " is declared");
    }
    write(value, out);
  }

  @Override
  public Object readNullable(JsonParser in) {
    if (in.currentToken() == JsonToken.VALUE_NULL) {
      throw JsonInput.unexpected(in.currentToken(), type);
    }
    return read(in);
  }
}
