package dev.sluice.values;

import static java.util.Objects.requireNonNull;

import dev.sluice.Codec;

/** A codec with the class that it was registered for. What the codec throws becomes a mismatch. */
record TypedCodec<T>(Class<T> type, Codec<T> codec) {
  TypedCodec {
    requireNonNull(codec, "codec");
    if (type.isPrimitive()) {
      throw new IllegalArgumentException("a codec cannot be registered for the primitive " + type);
    }
  }

  String encode(Object value) {
    try {
      return requireNonNull(codec.encode(type.cast(value)), "encode returned null");
    } catch (RuntimeException e) {
      throw failed(e);
    }
  }

  T decode(String text) {
    try {
      return requireNonNull(codec.decode(text), "decode returned null");
    } catch (RuntimeException e) {
      throw failed(e);
    }
  }

  private Mismatch failed(RuntimeException e) {
    return new Mismatch("the codec for " + type.getTypeName() + " failed: " + e, e);
  }
}
