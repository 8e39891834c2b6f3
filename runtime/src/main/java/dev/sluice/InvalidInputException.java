package dev.sluice;

import org.jspecify.annotations.Nullable;

/** {@link Runner#readInput} refused an input. */
public final class InvalidInputException extends SluiceException {
  private static final long serialVersionUID = 1L;

  private final String field;
  private final String reason;

  /** Refuses one field, or with an empty {@code field} the whole input. */
  public InvalidInputException(String field, String reason, @Nullable Throwable cause) {
    super("invalid input" + (field.isEmpty() ? "" : " at '" + field + "'") + ": " + reason, cause);
    this.field = field;
    this.reason = reason;
  }

  /** Returns the path of the field, such as {@code lines[2].amount}; empty for the whole input. */
  public String field() {
    return field;
  }

  /** Returns what is wrong, without the field. */
  public String reason() {
    return reason;
  }
}
