package dev.sluice;

/** The process died in the same attempt of a node again and again, so the node may be the cause. */
public final class RecoveryLimitException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for a node that was cut off this many times. */
  public RecoveryLimitException(String node, int crashes) {
    super(
        "the process died " + crashes + " times in a row while node '" + node + "' was running",
        null);
  }
}
