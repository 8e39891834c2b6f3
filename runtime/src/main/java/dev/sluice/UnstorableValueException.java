package dev.sluice;

import org.jspecify.annotations.Nullable;

/** A declared type cannot be stored, or a value would not come back the same if it were. */
public final class UnstorableValueException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message names the type and the part of it that is at fault. */
  public UnstorableValueException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
