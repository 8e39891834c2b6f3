package dev.sluice.spi.shape;

import dev.sluice.InvalidReplyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A record, encoded as an object with a field for each component. It is immutable. */
public final class RecordShape<T> implements ValueShape {
  private final Class<T> type;
  private final Function<@Nullable Object[], T> constructor;
  private final List<Field<T>> fields;

  RecordShape(Class<T> type, Function<@Nullable Object[], T> constructor, List<Field<T>> fields) {
    this.type = type;
    this.constructor = constructor;
    this.fields = fields;
  }

  /** Returns this shape with the record's next component. */
  public RecordShape<T> field(String name, ValueShape shape, Function<T, ?> accessor) {
    return with(new Field<>(name, shape, accessor));
  }

  /**
   * Like the other {@code field}, for a component that is bound but never checked: one of an input,
   * or a primitive that fits whatever it holds.
   */
  public RecordShape<T> field(String name, ValueShape shape) {
    return with(new Field<>(name, shape, null));
  }

  private RecordShape<T> with(Field<T> field) {
    List<Field<T>> more = new ArrayList<>(fields);
    more.add(field);
    return new RecordShape<>(type, constructor, more);
  }

  Class<T> type() {
    return type;
  }

  @Override
  public void check(@Nullable Object value, int depth) {
    if (!type.isInstance(value)) {
      throw Misfit.notA(type, value);
    }
    int inside = Misfit.deeper(depth);
    for (int i = 0; i < fields.size(); i++) {
      Field<T> field = fields.get(i);
      try {
        if (field.accessor != null) {
          field.shape.check(field.accessor.apply(type.cast(value)), inside);
        }
      } catch (Misfit misfit) {
        throw misfit.inField(field.name);
      }
    }
  }

  @Override
  public Object bind(@Nullable Object tree, int depth) {
    if (!(tree instanceof Map<?, ?> object)) {
      throw Misfit.expected("an object", tree);
    }
    List<String> names = fields.stream().map(field -> field.name).toList();
    for (Object name : object.keySet()) {
      if (!names.contains(name)) {
        throw new Misfit("unknown field; " + type.getSimpleName() + " has " + names).inField(name);
      }
    }
    int inside = Misfit.deeper(depth);
    @Nullable Object[] components = new Object[fields.size()];
    for (int i = 0; i < components.length; i++) {
      components[i] = fields.get(i).bindFrom(object, inside);
    }
    return construct(components);
  }

  private T construct(@Nullable Object[] components) {
    try {
      return constructor.apply(components);
    } catch (InvalidReplyException e) {
      Misfit misfit = new Misfit(e.reason(), e);
      throw e.field().isEmpty() ? misfit : misfit.inField(e.field());
    } catch (RuntimeException e) {
      String why = Objects.requireNonNullElse(e.getMessage(), e.getClass().getName());
      throw new Misfit(type.getSimpleName() + " refused it: " + why, e);
    }
  }

  static final class Field<T> {
    final String name;
    final ValueShape shape;
    final @Nullable Function<T, ?> accessor;

    Field(String name, ValueShape shape, @Nullable Function<T, ?> accessor) {
      this.name = name;
      this.shape = shape;
      this.accessor = accessor;
    }

    @Nullable Object bindFrom(Map<?, ?> object, int depth) {
      try {
        if (!object.containsKey(name) && !(shape instanceof AbsentShape)) {
          throw new Misfit("this field is required");
        }
        return shape.bind(object.get(name), depth);
      } catch (Misfit misfit) {
        throw misfit.inField(name);
      }
    }
  }
}
