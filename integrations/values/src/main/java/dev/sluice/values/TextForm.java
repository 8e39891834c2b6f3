package dev.sluice.values;

import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A form whose values are each one piece of text, and so can be the keys of a map. */
interface TextForm extends Form {
  Class<?> type();

  String print(Object value);

  Object parse(String text);

  @Override
  default void write(Object value, JsonOutput out) {
    out.string(print(value));
  }

  @Override
  default Object read(JsonParser in) {
    JsonInput.expect(in, JsonToken.VALUE_STRING, type());
    return parse(in.getString());
  }
}
