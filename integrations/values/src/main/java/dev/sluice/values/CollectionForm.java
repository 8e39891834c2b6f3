package dev.sluice.values;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** The form of a list or a set: an array, in its order if it has one. */
record CollectionForm(Sequence sequence, Supplier<Collection<@Nullable Object>> factory)
    implements Form {
  @Override
  public void write(Object value, JsonOutput out) {
    Containers.requirePlain(sequence.type(), value);
    Collection<?> collection = (Collection<?>) value;
    out.requireRoom(2L * collection.size());
    sequence.write(value, collection.toArray(), Containers.isUnordered(value), out);
    // Only now, since the hash code of a cycle never ends.
    if (value instanceof Set<?> set) {
      Containers.requireDistinct(set);
    }
  }

  @Override
  public Object read(JsonParser in) {
    List<@Nullable Object> elements = sequence.read(in);
    Collection<@Nullable Object> collection = factory.get();
    collection.addAll(elements);
    if (collection.size() != elements.size()) {
      throw new Mismatch("equal elements were stored where a set is now declared");
    }
    return collection;
  }
}
