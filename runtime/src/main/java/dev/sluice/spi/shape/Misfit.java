package dev.sluice.spi.shape;

import dev.sluice.EncodedReply;
import dev.sluice.InvalidReplyException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A part of a reply that does not fit. It learns its path as it unwinds, so success builds none.
 */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 80;

  private final String reason;
  private String path = "";

  Misfit(String reason) {
    this(reason, null);
  }

  Misfit(String reason, @Nullable Throwable cause) {
    super(reason, cause, false, false);
    this.reason = reason;
  }

  /** Refuses a Java value of another class. */
  static Misfit notA(Class<?> expected, @Nullable Object value) {
    String actual = value == null ? "null" : value.getClass().getName();
    return new Misfit("expected " + expected.getName() + ", but got " + actual);
  }

  /** Refuses a part of a decoded tree. */
  static Misfit expected(String expected, @Nullable Object tree) {
    return new Misfit("expected " + expected + ", but got " + describe(tree));
  }

  /** Returns the depth of what lies inside an object or an array, refusing it past the limit. */
  static int deeper(int depth) {
    if (depth == EncodedReply.MAX_DEPTH) {
      throw new Misfit("nested more than " + EncodedReply.MAX_DEPTH + " levels deep");
    }
    return depth + 1;
  }

  Misfit inField(@Nullable Object name) {
    return within(shorten(name));
  }

  Misfit inItem(int index) {
    return within("[" + index + "]");
  }

  InvalidReplyException refusal() {
    return new InvalidReplyException(path, reason, getCause());
  }

  private Misfit within(String step) {
    path = path.isEmpty() || path.startsWith("[") ? step + path : step + "." + path;
    return this;
  }

  private static String describe(@Nullable Object tree) {
    if (tree instanceof String) {
      return "the string \"" + shorten(tree) + "\"";
    }
    if (tree instanceof BigDecimal) {
      return "the number " + shorten(tree);
    }
    if (tree instanceof Map) {
      return "an object";
    }
    return tree instanceof List ? "an array" : String.valueOf(tree);
  }

  private static String shorten(@Nullable Object value) {
    String text = String.valueOf(value);
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
  }
}
