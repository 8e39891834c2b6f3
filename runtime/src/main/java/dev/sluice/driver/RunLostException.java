package dev.sluice.driver;

import org.jspecify.annotations.Nullable;

/**
 * A step was not committed, and this {@link Execution} is of no more use: the run has moved on
 * elsewhere, or must be loaded afresh. Engines catch it; users never see it.
 */
public final class RunLostException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception, with the failure of the store if there was one. */
  public RunLostException(@Nullable RuntimeException storeFailure) {
    super("the run is no longer held by this execution", storeFailure, false, false);
  }
}
