package dev.sluice.spi.shape;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the shapes that have parts. Those without are the constants of each {@link Scalar}. */
public final class Shapes {
  /** The field that names which record of a sealed type an object is. */
  public static final String TAG = "type";

  /** The pattern of an integer as the key of a map. */
  public static final String INTEGER_KEY = "^(0|-?[1-9][0-9]{0,999})$";

  private Shapes() {}

  /** Returns the shape of a record with no components yet, given its canonical constructor. */
  public static <T> RecordShape<T> record(
      Class<T> type, Function<@Nullable Object[], T> constructor) {
    return new RecordShape<>(type, constructor, List.of());
  }

  /** Returns the shape of a sealed type with these records. */
  public static ValueShape sealed(Class<?> type, RecordShape<?>... variants) {
    return new SealedShape(type, variants);
  }

  /** Returns the shape of an enum. */
  public static ValueShape enumeration(Class<?> type, Enum<?>[] values) {
    return new EnumShape(type, values);
  }

  /** Returns the shape of an {@code Optional}. */
  public static ValueShape optional(ValueShape present) {
    return new AbsentShape(present, true);
  }

  /** Returns the shape of a value that may be {@code null}. */
  public static ValueShape nullable(ValueShape present) {
    return new AbsentShape(present, false);
  }

  /** Returns the shape of a {@code List}, a {@code Set} or a {@code Collection}. */
  public static ValueShape collection(Class<?> type, ValueShape item) {
    return new CollectionShape(type, item);
  }

  /** Returns the shape of a {@code Map}. */
  public static ValueShape map(ValueShape keys, ValueShape values) {
    return new MapShape(keys, values);
  }

  /** Returns a shape that is looked up when it is used, for a type that contains itself. */
  public static ValueShape later(Supplier<ValueShape> target) {
    return new LaterShape(target);
  }
}
