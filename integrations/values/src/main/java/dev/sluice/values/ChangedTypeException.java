package dev.sluice.values;

import dev.sluice.SluiceException;
import org.jspecify.annotations.Nullable;

/** Stored text no longer fits the type that the code declares for it. */
public final class ChangedTypeException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message says what changed. */
  public ChangedTypeException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
