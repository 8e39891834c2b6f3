package dev.sluice.values;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The fields of a JSON value and the kinds of value in each. The elements of an array share one
 * outline, since a set may be written in another order each time.
 */
final class Outline {
  private final Set<String> kinds = new TreeSet<>();
  private final Map<String, Outline> fields = new LinkedHashMap<>();
  private @Nullable Outline elements;

  static Outline of(String json) {
    try (JsonParser in = JsonInput.open(json)) {
      Outline outline = new Outline();
      outline.add(in);
      return outline;
    }
  }

  private void add(JsonParser in) {
    kinds.add(JsonInput.kind(in.currentToken()));
    if (in.currentToken() == JsonToken.START_OBJECT) {
      for (String name = in.nextName(); name != null; name = in.nextName()) {
        in.nextToken();
        fields.computeIfAbsent(name, unused -> new Outline()).add(in);
      }
    } else if (in.currentToken() == JsonToken.START_ARRAY) {
      if (elements == null) {
        elements = new Outline();
      }
      while (in.nextToken() != JsonToken.END_ARRAY) {
        elements.add(in);
      }
    }
  }

  /** Refuses this stored outline if reading dropped, added or converted a part of it. */
  void requireSameAs(Outline read) {
    if (!kinds.equals(read.kinds)) {
      throw new Mismatch(
          String.join(" or ", kinds)
              + " was stored, and would be read as "
              + String.join(" or ", read.kinds));
    }
    fields.forEach(
        (name, stored) -> {
          Outline field = read.fields.get(name);
          if (field == null) {
            throw new Mismatch("the stored field " + Mismatch.quote(name) + " would be dropped");
          }
          try {
            stored.requireSameAs(field);
          } catch (Mismatch e) {
            throw e.inField(name);
          }
        });
    for (String name : read.fields.keySet()) {
      if (!fields.containsKey(name)) {
        throw new Mismatch(
            "there is now a field " + Mismatch.quote(name) + ", which was not stored");
      }
    }
    if (elements != null && read.elements != null) {
      try {
        elements.requireSameAs(read.elements);
      } catch (Mismatch e) {
        throw e.inElement("*");
      }
    }
  }
}
