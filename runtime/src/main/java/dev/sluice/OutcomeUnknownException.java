package dev.sluice;

/** An {@link AtMostOnce} node was cut off, so its work may or may not have been done. */
public final class OutcomeUnknownException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for {@code node}. */
  public OutcomeUnknownException(String node) {
    super(
        "node '"
            + node
            + "' was cut off and must run at most once, so its work may or may not have been done",
        null);
  }
}
