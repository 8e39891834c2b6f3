package dev.sluice.temporal.wire;

import dev.sluice.Failure;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Failure}, with what was decided about its exception while that was at hand.
 *
 * @param token finds the exception in the process that threw it; null if the workflow raised it
 * @param detail what {@link OwnExceptions} needs to raise the workflow's exception again
 * @param handled the failure that a node was handling when it led to fail
 * @param rulings by path, for the node and the subflows around it; null until someone has ruled
 */
public record Fault(
    String node,
    int attempts,
    String type,
    String message,
    String stackTrace,
    @Nullable String token,
    @Nullable String detail,
    @Nullable Fault handled,
    @Nullable Map<String, Ruling> rulings) {
  private static final int MAX_MESSAGE = 10_000;
  private static final int MAX_TRACE = 50_000;

  /** Cuts the texts short, as a failure must always fit in a payload. */
  public Fault {
    message = cut(message, MAX_MESSAGE);
    stackTrace = cut(stackTrace, MAX_TRACE);
  }

  /** Returns text of at most {@code max} characters. */
  public static String cut(String text, int max) {
    return text.length() <= max ? text : text.substring(0, max - 1) + "…";
  }

  /** Returns a failure that no node threw and that has no exception. */
  public static Fault ofRun(String type, String message) {
    return new Fault("", 0, type, message, type + ": " + message, null, null, null, null);
  }

  /** Returns this fault as that of the node and attempt in {@code failure}. */
  public Fault at(Failure failure) {
    return new Fault(
        failure.node(),
        failure.attempts(),
        type,
        message,
        stackTrace,
        token,
        detail,
        handled,
        rulings);
  }

  /** Returns the failure, without its exception. */
  public Failure withoutCause() {
    return Failure.of(node, attempts, type, message, stackTrace);
  }

  /**
   * What one node makes of an exception.
   *
   * @param retried whether it retries, while it has attempts left
   * @param asked the wait that the exception asks for
   * @param handlers the exception names of each error edge that matches
   */
  public record Ruling(boolean retried, @Nullable Duration asked, List<List<String>> handlers) {
    /** Neither retried nor handled. */
    public static final Ruling NONE = new Ruling(false, null, List.of());
  }
}
