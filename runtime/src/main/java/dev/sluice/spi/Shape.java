package dev.sluice.spi;

import dev.sluice.EncodedReply;
import dev.sluice.InvalidInputException;
import dev.sluice.InvalidReplyException;
import org.jspecify.annotations.Nullable;

/** The form that a reply, or an input from outside, must have. */
public interface Shape {
  /**
   * Returns the reply as a value of the response type.
   *
   * @param reply such a value already, which is checked all the way down, or an encoded one
   * @throws InvalidReplyException naming the field that does not fit
   */
  Object accept(@Nullable Object reply);

  /**
   * Returns an encoded input as a value of its type.
   *
   * @throws InvalidInputException naming the field that does not fit
   */
  Object readInput(EncodedReply input);
}
