package dev.sluice.values;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * How one declared type is stored. A form throws {@link Mismatch} rather than write what it could
 * not read back the same, so a value needs no check beyond those of its parts.
 */
interface Form {
  void write(Object value, JsonOutput out);

  /** Reads the value at which the parser stands, leaving the parser at its last token. */
  Object read(JsonParser in);

  default void writeNullable(@Nullable Object value, JsonOutput out) {
    if (value == null) {
      out.literal("null");
    } else {
      write(value, out);
    }
  }

  default @Nullable Object readNullable(JsonParser in) {
    return in.currentToken() == JsonToken.VALUE_NULL ? null : read(in);
  }
}
