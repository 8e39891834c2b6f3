package dev.sluice.values;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The form of a sealed type: an object that starts with the simple name of the subtype. The fields
 * of the subtype follow, or, where they cannot stand beside that name, the subtype as one value.
 */
final class SealedForm implements Form {
  private static final String TYPE = "type";
  private static final String VALUE = "value";

  private record Subtype(String name, Form form) {
    @Nullable ObjectForm inline() {
      return form instanceof ObjectForm object && !object.has(TYPE) ? object : null;
    }
  }

  private final Class<?> type;
  private final Map<String, Subtype> byName = new HashMap<>();
  private final Map<Class<?>, Subtype> byClass = new LinkedHashMap<>();

  SealedForm(Class<?> type) {
    this.type = type;
  }

  void add(Class<?> permitted, Form form) {
    Subtype subtype = new Subtype(permitted.getSimpleName(), form);
    if (byClass.putIfAbsent(permitted, subtype) == null
        && byName.put(subtype.name(), subtype) != null) {
      throw new Mismatch("two subtypes of " + type.getTypeName() + " have this name; rename one");
    }
  }

  @Override
  public void write(Object value, JsonOutput out) {
    Subtype subtype = subtypeOf(value);
    ObjectForm inline = subtype.inline();
    // A wrapped value opens itself too, which must not look like a cycle.
    out.open('{', inline != null ? value : new Object());
    out.name(TYPE);
    out.string(subtype.name());
    try {
      if (inline != null) {
        inline.writeMembers(value, out);
      } else {
        out.name(VALUE);

        subtype.form().write(value, out);
      }
    } catch (Mismatch e) {
      throw e.inSubtype(subtype.name());
    }
    out.close('}');
  }

  private Subtype subtypeOf(Object value) {
    Subtype exact = byClass.get(value.getClass());
    if (exact != null) {
      return exact;
    }
    // An enum constant with a body, or a subclass that a codec may cover.
    return byClass.entrySet().stream()
        .filter(entry -> entry.getKey().isInstance(value))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElseThrow(() -> Types.wrongClass(type, value));
  }

  @Override
  public Object read(JsonParser in) {
    JsonInput.expect(in, JsonToken.START_OBJECT, type);
    if (!TYPE.equals(in.nextName()) || in.nextToken() != JsonToken.VALUE_STRING) {
      throw new Mismatch("no subtype was stored, and " + type.getTypeName() + " is now sealed");
    }
    Subtype subtype = byName.get(in.getString());
    if (subtype == null) {
      throw new Mismatch(type.getTypeName() + " has no subtype " + Mismatch.quote(in.getString()));
    }
    try {
      ObjectForm inline = subtype.inline();
      return inline != null ? inline.readMembers(in) : readWrapped(subtype.form(), in);
    } catch (Mismatch e) {
      throw e.inSubtype(subtype.name());
    }
  }

  private static Object readWrapped(Form form, JsonParser in) {
    if (VALUE.equals(in.nextName())) {
      in.nextToken();
      Object value = form.read(in);
      if (in.nextToken() == JsonToken.END_OBJECT) {
        return value;
      }
    }
    throw new Mismatch("the subtype was stored with other fields than it now has");
  }
}
