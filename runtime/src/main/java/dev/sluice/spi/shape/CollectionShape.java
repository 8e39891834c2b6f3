package dev.sluice.spi.shape;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A list, set or collection, encoded as an array. */
final class CollectionShape implements ValueShape {
  private final Class<?> type;
  private final ValueShape item;

  CollectionShape(Class<?> type, ValueShape item) {
    this.type = type;
    this.item = item;
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!type.isInstance(value) || !(value instanceof Collection<?> items)) {
      throw Misfit.notA(type, value);
    }
    int inside = Misfit.deeper(depth);
    int index = 0;
    try {
      if (items instanceof List<?> list && list instanceof RandomAccess) {
        // By index, which needs no iterator.
        for (; index < list.size(); index++) {
          item.check(list.get(index), inside);
        }
      } else {
        for (Object each : items) {
          item.check(each, inside);
          index++;
        }
      }
    } catch (Misfit misfit) {
      throw misfit.inItem(index);
    }
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    if (!(tree instanceof List<?> items)) {
      throw Misfit.expected("an array", tree);
    }
    int inside = Misfit.deeper(depth);
    Collection<@Nullable Object> bound =
        type == Set.class ? new LinkedHashSet<>() : new ArrayList<>(items.size());
    try {
      for (Object each : items) {
        if (!bound.add(item.bind(each, inside))) {
          throw new Misfit("repeats an earlier item of a set");
        }
      }
    } catch (Misfit misfit) {
      throw misfit.inItem(bound.size());
    }
    return bound instanceof Set<?> set
        ? Collections.unmodifiableSet(set)
        : Collections.unmodifiableList((List<?>) bound);
  }
}
