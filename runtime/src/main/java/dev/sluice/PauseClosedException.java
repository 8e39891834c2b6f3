package dev.sluice;

/** A reply came for a pause that is not open. */
public final class PauseClosedException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for a reply to {@code workflow}. */
  public PauseClosedException(String workflow) {
    super(
        workflow
            + " has no open pause with this id: it was answered, expired or cancelled, or never existed",
        null);
  }
}
