package dev.sluice.spi.shape;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A map, encoded as an object. */
final class MapShape implements ValueShape {
  private static final Pattern INTEGER_KEY = Pattern.compile(Shapes.INTEGER_KEY);

  private final ValueShape keys;
  private final ValueShape values;

  MapShape(ValueShape keys, ValueShape values) {
    this.keys = keys;
    this.values = values;
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!(value instanceof Map<?, ?> map)) {
      throw Misfit.notA(Map.class, value);
    }
    int inside = Misfit.deeper(depth);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      try {
        keys.check(entry.getKey(), inside);
        values.check(entry.getValue(), inside);
      } catch (Misfit misfit) {
        throw misfit.inField(entry.getKey());
      }
    }
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    if (!(tree instanceof Map<?, ?> map)) {
      throw Misfit.expected("an object", tree);
    }
    int inside = Misfit.deeper(depth);
    Map<@Nullable Object, @Nullable Object> bound = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      try {
        Object key = keys.bind(asTree((String) entry.getKey()), inside);
        if (bound.containsKey(key)) {
          throw new Misfit("repeats an earlier key");
        }
        bound.put(key, values.bind(entry.getValue(), inside));
      } catch (Misfit misfit) {
        throw misfit.inField(entry.getKey());
      }
    }
    return Collections.unmodifiableMap(bound);
  }

  private Object asTree(String key) {
    return keys instanceof NumberShape && INTEGER_KEY.matcher(key).matches()
        ? new BigDecimal(key)
        : key;
  }
}
