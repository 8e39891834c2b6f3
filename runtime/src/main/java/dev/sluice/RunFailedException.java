package dev.sluice;

/** Thrown by {@code call} when the run fails. Its cause is the node's exception. */
public final class RunFailedException extends SluiceException {
  private static final long serialVersionUID = 1L;

  private final transient Failure failure;

  /** Creates the exception for a failed run of {@code workflow}. */
  public RunFailedException(String workflow, Failure failure) {
    super(workflow + ": " + failure, failure.cause().orElse(null));
    this.failure = failure;
  }

  /** Returns which node failed, and after how many attempts. */
  public Failure failure() {
    return failure;
  }
}
