package dev.sluice.values;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instance fields of a class that can be read, and whether those are all that it has. */
record Fields(List<Field> open, boolean complete) {
  private static final ClassValue<Fields> CACHE =
      new ClassValue<>() {
        @Override
        protected Fields computeValue(Class<?> type) {
          List<Field> all = new ArrayList<>();
          for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Stream.of(owner.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .forEach(all::add);
          }
          // The JDK's fields hold caches, so they stay shut even where a flag has opened them.
          List<Field> open =
              all.stream()
                  .filter(
                      field ->
                          !Types.isFromJdk(field.getDeclaringClass()) && field.trySetAccessible())
                  .toList();
          return new Fields(open, open.size() == all.size());
        }
      };

  static Fields of(Class<?> type) {
    return CACHE.get(type);
  }

  /** Returns whether a class neither shows its fields nor defines {@code equals}. */
  static boolean areIncomparable(Class<?> type) {
    try {
      return !of(type).complete()
          && type.getMethod("equals", Object.class).getDeclaringClass() == Object.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every class has equals", e);
    }
  }

  static @Nullable Object get(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field + " was opened", e);
    }
  }
}
