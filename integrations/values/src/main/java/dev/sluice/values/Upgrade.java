package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.RecordComponent;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The way from the shape that a record once had to the record. */
record Upgrade<E extends Record, T extends Record>(
    Class<E> earlier, Class<T> type, Function<E, T> convert) {
  Upgrade {
    requireNonNull(convert, "convert");
  }

  /**
   * Refuses this if a stored value could as well be another record, since only names are stored.
   */
  void requireOtherNamesThan(Class<? extends Record> other) {
    if (namesOf(earlier).equals(namesOf(other))) {
      throw new IllegalArgumentException(
          earlier.getTypeName()
              + " and "
              + other.getTypeName()
              + " have components of the same names, so their stored values cannot be told apart; rename a component whose type has changed");
    }
  }

  private static Set<String> namesOf(Class<? extends Record> type) {
    return Stream.of(type.getRecordComponents())
        .map(RecordComponent::getName)
        .collect(Collectors.toSet());
  }

  Object apply(Object value) {
    try {
      return requireNonNull(convert.apply(earlier.cast(value)), "it returned null");
    } catch (RuntimeException e) {
      throw new Mismatch("the upgrade from " + earlier.getTypeName() + " failed: " + e, e);
    }
  }
}
