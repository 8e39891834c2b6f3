package dev.sluice.values;

import dev.sluice.Codec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** How an engine stores values. Immutable: each {@code with} method returns a changed copy. */
public final class ValueOptions {
  private static final ValueOptions DEFAULTS =
      new ValueOptions(Map.of(), List.of(), null, 16 * 1024 * 1024);

  private final Map<Class<?>, TypedCodec<?>> codecs;
  private final List<Upgrade<?, ?>> upgrades;
  private final @Nullable JsonMapper mapper;
  private final int maxValueBytes;

  private ValueOptions(
      Map<Class<?>, TypedCodec<?>> codecs,
      List<Upgrade<?, ?>> upgrades,
      @Nullable JsonMapper mapper,
      int maxValueBytes) {
    this.codecs = codecs;
    this.upgrades = upgrades;
    this.mapper = mapper;
    this.maxValueBytes = maxValueBytes;
  }

  /** Returns options with only the codecs that jars provide, and a limit of 16 MiB a value. */
  public static ValueOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Stores {@code type} and its subtypes with a codec, wherever they occur: alone, in a field, as
   * an element or as a map key. Where several codecs apply, that of the nearest type is used.
   */
  public <T> ValueOptions withCodec(Class<T> type, Codec<T> codec) {
    Map<Class<?>, TypedCodec<?>> more = new HashMap<>(codecs);
    more.put(type, new TypedCodec<>(type, codec));
    return new ValueOptions(Map.copyOf(more), upgrades, mapper, maxValueBytes);
  }

  /**
   * Reads the values that were stored before a record changed: {@code withUpgrade(OldCart.class,
   * Cart.class, old -> new Cart(old.item(), 1))}. It does not apply where a codec or Jackson stores
   * {@code type}.
   *
   * @param earlier a record with the components that {@code type} had; its own name does not matter
   * @param convert is called each time that such a value is read, from any thread
   * @throws IllegalArgumentException if the components of {@code earlier} have the same names as
   *     those of {@code type}, or of another of its earlier shapes
   */
  public <E extends Record, T extends Record> ValueOptions withUpgrade(
      Class<E> earlier, Class<T> type, Function<E, T> convert) {
    Upgrade<E, T> upgrade = new Upgrade<>(earlier, type, convert);
    upgrade.requireOtherNamesThan(type);
    upgradesTo(type).forEach(other -> upgrade.requireOtherNamesThan(other.earlier()));
    List<Upgrade<?, ?>> more = new ArrayList<>(upgrades);
    more.add(upgrade);
    return new ValueOptions(codecs, List.copyOf(more), mapper, maxValueBytes);
  }

  /**
   * Uses the modules and mix-ins of a mapper for other people's types. What it writes is still read
   * back and compared before it is stored. The mapper itself is not changed.
   *
   * @throws IllegalArgumentException if the mapper has default typing
   */
  public ValueOptions withMapper(JsonMapper mapper) {
    if (mapper.deserializationConfig().getDefaultTyper(mapper.constructType(Object.class))
        != null) {
      throw new IllegalArgumentException(
          "the mapper has default typing, which lets stored data name a class; use one without it");
    }
    return new ValueOptions(codecs, upgrades, mapper, maxValueBytes);
  }

  /** Sets the most that one value may take, in bytes of UTF-8. It applies to writing only. */
  public ValueOptions withMaxValueBytes(int maxValueBytes) {
    if (maxValueBytes < 1) {
      throw new IllegalArgumentException("maxValueBytes must be positive, not " + maxValueBytes);
    }
    return new ValueOptions(codecs, upgrades, mapper, maxValueBytes);
  }

  /** Returns the most that one value may take, in bytes of UTF-8. */
  public int maxValueBytes() {
    return maxValueBytes;
  }

  Map<Class<?>, TypedCodec<?>> codecs() {
    return codecs;
  }

  List<Upgrade<?, ?>> upgradesTo(Class<?> type) {
    return upgrades.stream().filter(upgrade -> upgrade.type() == type).toList();
  }

  JsonMapper mapper() {
    return mapper == null ? JsonMapper.shared() : mapper;
  }
}
