package dev.sluice.values;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.core.JsonParser;

/** The shapes in which one record may have been stored, told apart by the names of their fields. */
final class Versions {
  private record Version(ObjectForm form, UnaryOperator<Object> upgrade) {}

  private final ObjectForm current;
  private final List<Version> fewestFieldsFirst = new ArrayList<>();

  Versions(ObjectForm current) {
    this.current = current;
    add(current, value -> value);
  }

  void add(ObjectForm form, UnaryOperator<Object> upgrade) {
    fewestFieldsFirst.add(new Version(form, upgrade));
    // So a shape with just the stored names wins over one that has added optionals to them.
    fewestFieldsFirst.sort(Comparator.comparingInt(version -> version.form.size()));
  }

  /** Reads the rest of an object, once to learn its names and again by the shape that has them. */
  Object readMembers(JsonParser in) {
    Set<String> names = new HashSet<>();
    JsonOutput members = new JsonOutput(Integer.MAX_VALUE);
    members.copyMembers(in, names::add);
    try (JsonParser again = JsonInput.open(members.finish())) {
      for (Version version : fewestFieldsFirst) {
        if (version.form.takes(names)) {
          return version.upgrade.apply(version.form.readFields(again));
        }
      }
      // None does, and this says why.
      return current.readFields(again);
    }
  }
}
