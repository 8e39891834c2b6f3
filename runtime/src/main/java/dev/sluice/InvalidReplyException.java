package dev.sluice;

import org.jspecify.annotations.Nullable;

/** A reply was refused. Nothing was stored, and the pause is still open. */
public final class InvalidReplyException extends SluiceException {
  private static final long serialVersionUID = 1L;

  private final String field;
  private final String reason;

  /** Refuses one field. A {@link Pause#check} method may throw this to say which field is wrong. */
  public InvalidReplyException(String field, String reason) {
    this(field, reason, null);
  }

  /** Refuses one field, or with an empty {@code field} the whole reply. */
  public InvalidReplyException(String field, String reason, @Nullable Throwable cause) {
    super("invalid reply" + (field.isEmpty() ? "" : " at '" + field + "'") + ": " + reason, cause);
    this.field = field;
    this.reason = reason;
  }

  /** Returns the path of the field, such as {@code lines[2].amount}; empty for the whole reply. */
  public String field() {
    return field;
  }

  /** Returns what is wrong, without the field. */
  public String reason() {
    return reason;
  }
}
