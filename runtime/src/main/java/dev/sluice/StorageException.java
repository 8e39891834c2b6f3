package dev.sluice;

import org.jspecify.annotations.Nullable;

/** An engine could not reach its store, or refuses what it found there. */
public final class StorageException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception, with the store's own if there is one. */
  public StorageException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
