package dev.sluice.values;

import dev.sluice.Failure;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JavaType;

/** The form of a record or a bean: an object with every one of its properties. */
final class ObjectForm implements Form {
  private final Layout layout;
  private final String[] names;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Form[] forms;
  private @Nullable Versions versions;

  ObjectForm(Layout layout) {
    this.layout = layout;
    names = layout.properties().stream().map(Layout.Property::name).toArray(String[]::new);
    forms = new Form[names.length];
    for (int i = 0; i < names.length; i++) {
      indexes.put(names[i], i);
    }
  }

  /** Finds the forms of the properties, as a second step because they may lead back to this one. */
  void link(Function<JavaType, Form> finder) {
    for (int i = 0; i < names.length; i++) {
      try {
        forms[i] = finder.apply(layout.properties().get(i).type());
      } catch (Mismatch e) {
        throw e.inField(names[i]);
      }
    }
  }

  /** Reads what an earlier form stored too. */
  void addEarlier(ObjectForm earlier, UnaryOperator<Object> upgrade) {
    if (versions == null) {
      versions = new Versions(this);
    }
    versions.add(earlier, upgrade);
  }

  Set<String> names() {
    return indexes.keySet();
  }

  boolean has(String name) {
    return indexes.containsKey(name);
  }

  @Override
  public void write(Object value, JsonOutput out) {
    out.open('{', value);
    writeMembers(value, out);
    out.close('}');
  }

  void writeMembers(Object value, JsonOutput out) {
    Types.requireClass(layout.type(), value);
    @Nullable Object[] values = new Object[names.length];
    for (int i = 0; i < names.length; i++) {
      try {
        values[i] = layout.get(i, value);
        out.name(names[i]);
        forms[i].writeNullable(values[i], out);
      } catch (Mismatch e) {
        throw e.inField(names[i]);
      }
    }
    // Each property comes back, but even a record may make another object of them: its constructor
    // can read a clock. A failure leaves its cause behind on purpose.
    if (!(value instanceof Failure)) {
      Likeness.require(
          value,
          layout.make(values),
          "JSON drops this field, or a constructor or accessor changes it");
    }
  }

  @Override
  public Object read(JsonParser in) {
    JsonInput.expect(in, JsonToken.START_OBJECT, layout.type());
    return readMembers(in);
  }

  Object readMembers(JsonParser in) {
    return versions == null ? readFields(in) : versions.readMembers(in);
  }

  Object readFields(JsonParser in) {
    @Nullable Object[] values = new Object[names.length];
    BitSet found = new BitSet(names.length);
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      Integer index = indexes.get(name);
      if (index == null) {
        throw new Mismatch(
            layout.type().getTypeName()
                + " has no field "
                + Mismatch.quote(name)
                + ", which was stored");
      }
      if (found.get(index)) {
        throw new Mismatch("the field " + Mismatch.quote(name) + " was stored twice");
      }
      found.set(index);
      in.nextToken();
      try {
        values[index] = forms[index].readNullable(in);
      } catch (Mismatch e) {
        throw e.inField(name);
      }
    }
    int missing = found.nextClearBit(0);
    if (missing < names.length) {
      throw new Mismatch(
          layout.type().getTypeName()
              + " has a field "
              + Mismatch.quote(names[missing])
              + ", which was not stored"
              + (layout.type().isRecord() ? "; see ValueOptions.withUpgrade" : ""));
    }
    return layout.make(values);
  }
}
