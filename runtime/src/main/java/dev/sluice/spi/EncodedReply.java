package dev.sluice.spi;

import dev.sluice.InvalidReplyException;
import org.jspecify.annotations.Nullable;

/** A reply in a wire format, such as JSON. A {@link Shape} binds it to the response type. */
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
