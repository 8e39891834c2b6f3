package dev.sluice.values;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The JSON array behind a collection, an array or an optional. */
record Sequence(Class<?> type, Form element) {
  void write(Object container, @Nullable Object[] elements, boolean sort, JsonOutput out) {
    int[] starts = new int[sort ? elements.length : 0];
    out.open('[', container);
    for (int i = 0; i < elements.length; i++) {
      if (sort) {
        starts[i] = out.position();
      }
      out.next();
      try {
        element.writeNullable(elements[i], out);
      } catch (Mismatch e) {
        throw e.inElement(i);
      }
    }
    out.sort(starts);
    out.close(']');
  }

  List<@Nullable Object> read(JsonParser in) {
    JsonInput.expect(in, JsonToken.START_ARRAY, type);
    List<@Nullable Object> elements = new ArrayList<>();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      try {
        elements.add(element.readNullable(in));
      } catch (Mismatch e) {
        throw e.inElement(elements.size());
      }
    }
    return elements;
  }
}
