package dev.sluice.values;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The form of a map: an object, in its order if it has one. */
record MapForm(
    Class<?> type, TextForm keys, Form values, Supplier<Map<Object, @Nullable Object>> factory)
    implements Form {
  @Override
  public void write(Object value, JsonOutput out) {
    Containers.requirePlain(type, value);
    Map<?, ?> map = (Map<?, ?>) value;
    IntStream.Builder starts = IntStream.builder();
    out.open('{', map);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (entry.getKey() == null) {
        throw new Mismatch("the map has a null key");
      }
      String key = keys.print(entry.getKey());
      starts.add(out.position());
      try {
        out.name(key);
        values.writeNullable(entry.getValue(), out);
      } catch (Mismatch e) {
        throw e.inElement(Mismatch.quote(key));
      }
    }
    if (Containers.isUnordered(map)) {
      out.sort(starts.build().toArray());
    }
    out.close('}');
    Containers.requireDistinct(map.keySet());
  }

  @Override
  public Object read(JsonParser in) {
    JsonInput.expect(in, JsonToken.START_OBJECT, type);
    Map<Object, @Nullable Object> map = factory.get();
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      try {
        Object key = keys.parse(name);
        if (map.containsKey(key)) {
          throw new Mismatch("another stored key is equal to this one");
        }
        in.nextToken();
        map.put(key, values.readNullable(in));
      } catch (Mismatch e) {
        throw e.inElement(Mismatch.quote(name));
      }
    }
    return map;
  }
}
