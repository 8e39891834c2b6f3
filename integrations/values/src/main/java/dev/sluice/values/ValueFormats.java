package dev.sluice.values;

import dev.sluice.UnstorableValueException;
import dev.sluice.spi.ValueType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JavaType;

/** Gives the format of each declared type, working it out once. Thread-safe. */
public final class ValueFormats {
  private final Map<ValueType, ValueFormat> formats = new ConcurrentHashMap<>();
  private final Codecs codecs;
  private final Mapping mapping;
  private final ValueOptions options;

  private ValueFormats(ValueOptions options) {
    codecs = new Codecs(options.codecs());
    mapping = new Mapping(options.mapper(), codecs);
    this.options = options;
  }

  /** Returns formats that follow the options, and the codecs of every {@link CodecProvider}. */
  public static ValueFormats of(ValueOptions options) {
    return new ValueFormats(options);
  }

  /**
   * Returns the format of a declared type.
   *
   * @throws UnstorableValueException if the type, or a part of it, cannot be stored
   */
  public ValueFormat formatOf(ValueType type) {
    return formats.computeIfAbsent(type, this::create);
  }

  private ValueFormat create(ValueType declared) {
    JavaType type = mapping.resolve(declared);
    String name = Types.name(type);
    try {
      return new ValueFormat(
          name, new FormFinder(options, codecs, mapping).formOf(type), options.maxValueBytes());
    } catch (Mismatch e) {
      throw new UnstorableValueException(
          "the type " + name + " cannot be stored: " + e.describe(), e.getCause());
    }
  }
}
