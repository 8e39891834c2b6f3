package dev.sluice;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;

/**
 * Turns values of a type that an engine cannot store by itself into text, and back. A codec is
 * called from many threads, and never for {@code null}.
 *
 * @param <T> the type that it stores
 */
public interface Codec<T> {
  /** Returns text from which {@link #decode} makes the same value. */
  String encode(T value);

  /** Returns the value for text that this codec, or an earlier release of it, encoded. */
  T decode(String text);

  /** Returns a codec of two functions, such as {@code Codec.of(Money::toString, Money::parse)}. */
  static <T> Codec<T> of(Function<T, String> encode, Function<String, T> decode) {
    requireNonNull(encode, "encode");
    requireNonNull(decode, "decode");
    return new Codec<>() {
      @Override
      public String encode(T value) {
        return encode.apply(value);
      }

      @Override
      public T decode(String text) {
        return decode.apply(text);
      }
    };
  }
}
