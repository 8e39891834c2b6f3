package dev.sluice.spi.shape;

import static java.util.Objects.requireNonNull;

import dev.sluice.EncodedReply;
import dev.sluice.InvalidInputException;
import dev.sluice.InvalidReplyException;
import dev.sluice.spi.Shape;
import org.jspecify.annotations.Nullable;

/** The shape of a reply or of a part of one. {@link Shapes} builds them. */
public interface ValueShape extends Shape {
  /** Refuses a Java value that does not fit, inside {@code depth} objects and arrays. */
  void check(@Nullable Object value, int depth);

  /** Returns the Java value for a part of the tree that {@link EncodedReply#decode} gives. */
  @Nullable Object bind(@Nullable Object tree, int depth);

  @Override
  default Object accept(@Nullable Object reply) {
    try {
      if (reply instanceof EncodedReply encoded) {
        return requireNonNull(bind(encoded.decode(), 0));
      }
      check(reply, 0);
      return requireNonNull(reply);
    } catch (Misfit misfit) {
      throw misfit.refusal();
    }
  }

  @Override
  default Object readInput(EncodedReply input) {
    try {
      return accept(input);
    } catch (InvalidReplyException e) {
      throw new InvalidInputException(e.field(), e.reason(), e.getCause());
    }
  }
}
