package dev.sluice;

import org.jspecify.annotations.Nullable;

/** The parent of every exception that Sluice defines. */
public abstract class SluiceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception with the given message and cause. */
  protected SluiceException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
