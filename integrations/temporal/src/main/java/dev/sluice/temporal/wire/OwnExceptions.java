package dev.sluice.temporal.wire;

import static java.util.Objects.requireNonNull;

import dev.sluice.LoopLimitException;
import dev.sluice.NoRouteException;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OutcomeUnknownException;
import dev.sluice.PauseExpiredException;
import dev.sluice.RecoveryLimitException;
import dev.sluice.UnstorableValueException;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.PausePolicy;
import dev.sluice.scheduler.PlanNode;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries the exceptions that the workflow itself raises to places that need the real thing. */
public final class OwnExceptions {
  private OwnExceptions() {}

  /**
   * Returns the {@link Fault#detail} of an exception.
   *
   * @param node where it was raised, if that was at a node
   * @param label the last label that a router gave
   */
  public static @Nullable String detailOf(
      Throwable own, @Nullable PlanNode node, String label, int maxCrashes) {
    if (own instanceof RecoveryLimitException) {
      return Integer.toString(maxCrashes);
    }
    if (node == null) {
      return null;
    }
    GraphNode declared = node.declared();
    if (own instanceof NodeTimeoutException) {
      return declared.timeout().orElseThrow().toString();
    }
    if (own instanceof PauseExpiredException) {
      return declared.pause().flatMap(PausePolicy::expires).orElseThrow().toString();
    }
    if (own instanceof LoopLimitException) {
      return Integer.toString(declared.loop().orElseThrow().max());
    }
    boolean ofLabel =
        Objects.equals(own.getMessage(), new NoRouteException(node.path(), label).getMessage());
    return ofLabel ? label : null;
  }

  /** Returns an exception like the one that the workflow raised, or null if it raised none. */
  public static @Nullable Throwable recreate(Fault fault, @Nullable Throwable handled) {
    Throwable own = fault.token() == null ? create(fault, handled) : null;
    if (own != null) {
      // The frames would be those of whoever reads the failure.
      own.setStackTrace(new StackTraceElement[0]);
    }
    return own;
  }

  private static @Nullable Throwable create(Fault fault, @Nullable Throwable handled) {
    String node = fault.node();
    String detail = fault.detail();
    return switch (fault.type()) {
      case "dev.sluice.NodeTimeoutException" ->
          new NodeTimeoutException(node, Duration.parse(requireNonNull(detail)));
      case "dev.sluice.PauseExpiredException" ->
          new PauseExpiredException(node, Duration.parse(requireNonNull(detail)));
      case "dev.sluice.LoopLimitException" ->
          new LoopLimitException(node, Integer.parseInt(requireNonNull(detail)));
      case "dev.sluice.RecoveryLimitException" ->
          new RecoveryLimitException(node, Integer.parseInt(requireNonNull(detail)));
      case "dev.sluice.NoRouteException" ->
          detail == null ? new NoRouteException(node, handled) : new NoRouteException(node, detail);
      case "dev.sluice.OutcomeUnknownException" -> new OutcomeUnknownException(node);
      case "dev.sluice.UnstorableValueException" ->
          new UnstorableValueException(fault.message(), null);
      default -> null;
    };
  }
}
