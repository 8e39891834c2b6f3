package dev.sluice;

/** A {@link Loop} node used up its visits and has no {@code otherwise}. */
public final class LoopLimitException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for a node that may run {@code max} times. */
  public LoopLimitException(String node, int max) {
    super("node '" + node + "' reached its loop bound of " + max, null);
  }
}
