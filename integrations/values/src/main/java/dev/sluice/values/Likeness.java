package dev.sluice.values;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares a value with its copy field by field, since {@code equals} may be missing or may look at
 * an id alone. Parts that the two share are not entered, so a shallow copy is compared at once.
 */
final class Likeness {
  // Deep enough for the fields behind every level of JSON, and shallow enough for a thread's stack.
  private static final int MAX_DEPTH = JsonOutput.MAX_DEPTH;

  private final String why;
  private @Nullable IdentityHashMap<Object, Object> entered;
  private int depth;

  private Likeness(String why) {
    this.why = why;
  }

  /** Throws a mismatch at the first part that differs, giving {@code why} as the likely reason. */
  static void require(Object value, @Nullable Object copy, String why) {
    new Likeness(why).compare(value, copy);
  }

  private void compare(@Nullable Object value, @Nullable Object copy) {
    if (value == copy) {
      return;
    }
    if (value == null || copy == null) {
      throw differs(copy == null ? "null" : "not null");
    }
    if (value instanceof Number || value instanceof String) {
      if (Types.isFromJdk(value.getClass()) && value.equals(copy)) {
        return;
      }
    }
    if (depth > 0 && isEntered(value, copy)) {
      return;
    }
    if (depth == MAX_DEPTH) {
      throw new Mismatch("its fields are nested more than " + MAX_DEPTH + " levels deep");
    }
    depth++;
    try {
      compareParts(value, copy);
    } catch (Mismatch e) {
      // Matching the elements of a set may come to this pair again.
      if (entered != null) {
        entered.remove(value);
      }
      throw e;
    } finally {
      depth--;
    }
  }

  private boolean isEntered(Object value, Object copy) {
    if (entered == null) {
      entered = new IdentityHashMap<>();
    }
    return entered.put(value, copy) == copy;
  }

  private void compareParts(Object value, Object copy) {
    if (!Objects.equals(Containers.comparator(value), Containers.comparator(copy))) {
      throw differs("with another comparator");
    }
    if (value instanceof Map<?, ?> map && copy instanceof Map<?, ?> other) {
      compareUnordered(map.entrySet(), other.entrySet());
    } else if (value instanceof Set<?> set && copy instanceof Set<?> other) {
      compareUnordered(set, other);
    } else if (value instanceof Collection<?> list
        && copy instanceof Collection<?> other
        && !(value instanceof Set)
        && !(copy instanceof Set)) {
      compareInOrder(list.toArray(), other.toArray());
    } else if (value.getClass() != copy.getClass()) {
      throw differs(
          "as a " + copy.getClass().getTypeName() + ", not a " + value.getClass().getTypeName());
    } else if (value instanceof Object[] array) {
      compareInOrder(array, (Object[]) copy);
    } else if (value instanceof Optional<?> optional) {
      compare(optional.orElse(null), ((Optional<?>) copy).orElse(null));
    } else {
      compareFields(value, copy);
    }
  }

  private void compareFields(Object value, Object copy) {
    Fields fields = Fields.of(value.getClass());
    for (Field field : fields.open()) {
      try {
        compare(Fields.get(field, value), Fields.get(field, copy));
      } catch (Mismatch e) {
        throw e.inField(field.getName());
      }
    }
    if ((!fields.complete() || value.getClass().isArray())
        && !Objects.deepEquals(value, copy)
        && !(Fields.areIncomparable(value.getClass())
            && value.toString().equals(copy.toString()))) {
      throw differs("different");
    }
  }

  private void compareInOrder(@Nullable Object[] values, @Nullable Object[] copies) {
    requireSameSize(values.length, copies.length);
    for (int i = 0; i < values.length; i++) {
      try {
        compare(values[i], copies[i]);
      } catch (Mismatch e) {
        throw e.inElement(i);
      }
    }
  }

  private void compareUnordered(Set<?> values, Set<?> copies) {
    requireSameSize(values.size(), copies.size());
    Map<@Nullable Object, @Nullable Object> unmatched = new LinkedHashMap<>();
    for (Object copy : copies) {
      unmatched.put(key(copy), content(copy));
    }
    List<@Nullable Object> withoutEquals = new ArrayList<>();
    for (Object value : values) {
      if (unmatched.containsKey(key(value))) {
        try {
          compare(content(value), unmatched.remove(key(value)));
        } catch (Mismatch e) {
          throw e.inElement("*");
        }
      } else {
        withoutEquals.add(value);
      }
    }
    withoutEquals.forEach(value -> removeLike(value, unmatched));
  }

  private void removeLike(
      @Nullable Object value, Map<@Nullable Object, @Nullable Object> unmatched) {
    for (var candidates = unmatched.entrySet().iterator(); candidates.hasNext(); ) {
      var candidate = candidates.next();
      if (isLike(key(value), candidate.getKey()) && isLike(content(value), candidate.getValue())) {
        candidates.remove();
        return;
      }
    }
    throw differs("with other elements or keys");
  }

  private boolean isLike(@Nullable Object value, @Nullable Object copy) {
    try {
      compare(value, copy);
      return true;
    } catch (Mismatch e) {
      return false;
    }
  }

  private static @Nullable Object key(@Nullable Object member) {
    return member instanceof Map.Entry<?, ?> entry ? entry.getKey() : member;
  }

  private static @Nullable Object content(@Nullable Object member) {
    return member instanceof Map.Entry<?, ?> entry ? entry.getValue() : member;
  }

  private void requireSameSize(int size, int copied) {
    if (size != copied) {
      throw differs("with " + copied + " elements, not " + size);
    }
  }

  private Mismatch differs(String how) {
    return new Mismatch("it would come back " + how + ": " + why);
  }
}
