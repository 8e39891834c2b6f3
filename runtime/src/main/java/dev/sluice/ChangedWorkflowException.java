package dev.sluice;

/**
 * A stored run needs something that the deployed code no longer has. The run is left untouched: it
 * goes on once the code fits again, and can be cancelled meanwhile.
 */
public final class ChangedWorkflowException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception, saying what changed. */
  public ChangedWorkflowException(String message) {
    super(message, null);
  }

  /** Creates the exception, saying what changed and how that came to light. */
  public ChangedWorkflowException(String message, Throwable cause) {
    super(message, cause);
  }
}
