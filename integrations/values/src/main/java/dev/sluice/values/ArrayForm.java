package dev.sluice.values;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** The form of an array other than {@code byte[]}. */
record ArrayForm(Sequence sequence) implements Form {
  @Override
  public void write(Object value, JsonOutput out) {
    Types.requireClass(sequence.type(), value);
    // Before boxing, which would take many times the memory of an array that is too large.
    out.requireRoom(2L * Array.getLength(value));
    @Nullable Object[] elements = new Object[Array.getLength(value)];
    Arrays.setAll(elements, i -> Array.get(value, i));
    sequence.write(value, elements, false, out);
  }

  @Override
  public Object read(JsonParser in) {
    List<@Nullable Object> elements = sequence.read(in);
    Object array = Array.newInstance(sequence.type().getComponentType(), elements.size());
    for (int i = 0; i < elements.size(); i++) {
      Array.set(array, i, elements.get(i));
    }
    return array;
  }
}
