package dev.sluice;

import org.jspecify.annotations.Nullable;

/** A run took a route or an edge to {@link Route#FAIL}. */
public final class NoRouteException extends SluiceException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for a router whose route for {@code label} is to fail. */
  public NoRouteException(String node, String label) {
    super("router '" + node + "' has no route for the label '" + label + "'", null);
  }

  /** Creates the exception for a plain edge, with the exception that the node was handling. */
  public NoRouteException(String node, @Nullable Throwable handled) {
    super("node '" + node + "' leads to fail", handled);
  }
}
