package dev.sluice;

import org.jspecify.annotations.Nullable;

/**
 * A reply or an input in a wire format, such as {@code JsonReply}, which is bound to its type when
 * it is used.
 */
public interface EncodedReply {
  /** The most objects and arrays that a reply may hold inside one another. */
  int MAX_DEPTH = 200;

  /**
   * Returns the reply as a tree of {@code Map} with {@code String} keys, {@code List}, {@code
   * String}, {@code BigDecimal}, {@code Boolean} and {@code null}.
   *
   * @throws InvalidReplyException if it is not well formed
   */
  @Nullable Object decode();
}
