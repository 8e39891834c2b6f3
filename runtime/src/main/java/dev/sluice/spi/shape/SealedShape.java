package dev.sluice.spi.shape;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sealed type, encoded as one of its records with that record's simple name as a field. */
final class SealedShape implements ValueShape {
  private final Class<?> type;
  private final RecordShape<?>[] variants;

  SealedShape(Class<?> type, RecordShape<?>[] variants) {
    this.type = type;
    this.variants = variants;
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    for (RecordShape<?> variant : variants) {
      if (variant.type().isInstance(value)) {
        variant.check(value, depth);
        return;
      }
    }
    throw Misfit.notA(type, value);
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    if (!(tree instanceof Map<?, ?> object)) {
      throw Misfit.expected("an object", tree);
    }
    Map<?, ?> fields = new LinkedHashMap<>(object);
    Object tag = fields.remove(Shapes.TAG);
    List<String> names = new ArrayList<>();
    for (RecordShape<?> variant : variants) {
      String name = variant.type().getSimpleName();
      if (name.equals(tag)) {
        return variant.bind(fields, depth);
      }
      names.add(name);
    }
    Misfit misfit =
        object.containsKey(Shapes.TAG)
            ? Misfit.expected("one of " + names, tag)
            : new Misfit("this field is required, and must be one of " + names);
    throw misfit.inField(Shapes.TAG);
  }
}
