package dev.sluice.values;

import dev.sluice.Codec;

/**
 * Lets a jar bring codecs with it, found by {@link java.util.ServiceLoader}. A codec that the user
 * registers for the same type takes the place of a provided one.
 */
public interface CodecProvider {
  /** Adds this provider's codecs. */
  void addCodecs(Registry registry);

  /** Takes the codecs of a provider. */
  interface Registry {
    /** Adds a codec, as {@link ValueOptions#withCodec} does. */
    <T> void add(Class<T> type, Codec<T> codec);
  }
}
