package dev.sluice;

/** The engine has no run with the given id. */
public final class UnknownRunException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for a look-up of {@code id}. */
  public UnknownRunException(String workflow, String id) {
    super(workflow + " has no run with the id '" + id + "'", null);
  }
}
