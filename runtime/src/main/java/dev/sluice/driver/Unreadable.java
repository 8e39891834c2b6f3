package dev.sluice.driver;

import dev.sluice.ChangedWorkflowException;
import org.jspecify.annotations.Nullable;

/**
 * Stands in a snapshot for a stored value that today's code cannot read. Only asking for the value
 * fails, so one such run does not spoil a listing.
 */
public record Unreadable(ChangedWorkflowException reason) {
  static <T> @Nullable T orThrow(@Nullable T value) {
    if (value instanceof Unreadable unreadable) {
      throw new ChangedWorkflowException(
          String.valueOf(unreadable.reason.getMessage()), unreadable.reason);
    }
    return value;
  }
}
