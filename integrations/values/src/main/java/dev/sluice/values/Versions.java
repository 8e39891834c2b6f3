package dev.sluice.values;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.core.JsonParser;

/** The shapes in which one record may have been stored, told apart by the names of their fields. */
final class Versions {
  private record Version(ObjectForm form, UnaryOperator<Object> upgrade) {}

  private final ObjectForm current;
  private final Map<Set<String>, Version> earlier = new HashMap<>();

  Versions(ObjectForm current) {
    this.current = current;
  }

  void add(ObjectForm form, UnaryOperator<Object> upgrade) {
    earlier.put(form.names(), new Version(form, upgrade));
  }

  /** Reads the rest of an object, once to learn its names and again by the shape that has them. */
  Object readMembers(JsonParser in) {
    Set<String> names = new HashSet<>();
    JsonOutput members = new JsonOutput(Integer.MAX_VALUE);
    members.copyMembers(in, names::add);
    try (JsonParser again = JsonInput.open(members.finish())) {
      Version version = earlier.get(names);
      return version == null
          ? current.readFields(again)
          : version.upgrade.apply(version.form.readFields(again));
    }
  }
}
