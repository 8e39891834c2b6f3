package dev.sluice;

/** A new run was not started, since the engine had all the nodes at work that it may have. */
public final class EngineBusyException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for an engine with this limit. */
  public EngineBusyException(int limit) {
    super(
        "the engine has "
            + limit
            + " nodes at work, which is its limit, so the run was not started; try again later",
        null);
  }
}
