package dev.sluice.values;

import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;

/**
 * The form of a type that the user's Jackson set-up stores. Nothing is known about that set-up, so
 * what it writes is read back, and what it reads is written again, and each is compared.
 */
record MappedForm(Class<?> type, ObjectWriter writer, ObjectReader reader) implements Form {
  @Override
  public void write(Object value, JsonOutput out) {
    if (!type.isInstance(value)) {
      throw Types.wrongClass(type, value);
    }
    String json = print(value);
    try (JsonParser in = JsonInput.open(json)) {
      if (in.currentToken() == JsonToken.VALUE_NULL) {
        throw new Mismatch("Jackson writes it as null, which is what would come back");
      }
      out.copy(in);
    }
    Likeness.require(value, parse(json), "Jackson does not keep it");
  }

  @Override
  public Object read(JsonParser in) {
    JsonOutput json = new JsonOutput(Integer.MAX_VALUE);
    json.copy(in);
    return parse(json.finish());
  }

  private String print(Object value) {
    try {
      return writer.writeValueAsString(value);
    } catch (JacksonException e) {
      throw failed(e);
    }
  }

  private Object parse(String json) {
    Object value;
    try {
      value = reader.readValue(JsonInput.unescapeSurrogates(json));
    } catch (JacksonException e) {
      throw failed(e);
    }
    if (value == null) {
      throw new Mismatch("Jackson reads it back as null");
    }
    String again = print(value);
    if (!again.equals(json)) {
      Outline.of(json).requireSameAs(Outline.of(again));
    }
    return value;
  }

  static Mismatch failed(RuntimeException e) {
    if (!(e instanceof JacksonException jackson)) {
      return Mismatch.of(e);
    }
    Mismatch mismatch = new Mismatch("Jackson says: " + jackson.getOriginalMessage(), e);
    List<JacksonException.Reference> path = jackson.getPath();
    for (int i = path.size() - 1; i >= 0; i--) {
      String name = path.get(i).getPropertyName();
      mismatch = name == null ? mismatch.inElement(path.get(i).getIndex()) : mismatch.inField(name);
    }
    return mismatch;
  }
}
