package dev.sluice;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a node failed, in a form that can be stored. Equality ignores {@link #cause}. */
public final class Failure {
  private final String node;
  private final int attempts;
  private final String type;
  private final String message;
  private final @Nullable Throwable cause;
  // Printed on first use, since most failures are retried and never looked at.
  private @Nullable String stackTrace;

  private Failure(
      String node,
      int attempts,
      String type,
      String message,
      @Nullable String stackTrace,
      @Nullable Throwable cause) {
    this.node = node;
    this.attempts = attempts;
    this.type = type;
    this.message = message;
    this.stackTrace = stackTrace;
    this.cause = cause;
  }

  /** Returns the failure of a node whose last attempt threw {@code cause}. */
  public static Failure of(String node, int attempts, Throwable cause) {
    String type = cause.getClass().getName();
    try {
      String message = Objects.requireNonNullElse(cause.getMessage(), "");
      return new Failure(node, attempts, type, message, null, cause);
    } catch (RuntimeException | Error e) {
      // Printing it would ask for the message again.
      return new Failure(node, attempts, type, "", type + ", whose getMessage threw " + e, cause);
    }
  }

  /** Returns a failure that happened in another process, and so has no {@link #cause}. */
  public static Failure of(
      String node, int attempts, String type, String message, String stackTrace) {
    return new Failure(node, attempts, type, message, stackTrace, null);
  }

  /** Returns the node that failed; inside a child, its path, such as {@code section/draft}. */
  public String node() {
    return node;
  }

  /** Returns how many attempts were made. */
  public int attempts() {
    return attempts;
  }

  /** Returns the class name of the exception. */
  public String type() {
    return type;
  }

  /** Returns the message of the exception, which is empty if it had none. */
  public String message() {
    return message;
  }

  /** Returns the stack trace of the exception and its causes. */
  public String stackTrace() {
    String printed = stackTrace;
    if (printed == null) {
      StringWriter out = new StringWriter();
      requireNonNull(cause).printStackTrace(new PrintWriter(out));
      printed = out.toString();
      stackTrace = printed;
    }
    return printed;
  }

  /** Returns the exception itself, which is present in the process that threw it. */
  public Optional<Throwable> cause() {
    return Optional.ofNullable(cause);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Failure that
        && node.equals(that.node)
        && attempts == that.attempts
        && type.equals(that.type)
        && message.equals(that.message)
        && stackTrace().equals(that.stackTrace());
  }

  @Override
  public int hashCode() {
    return Objects.hash(node, attempts, type, message);
  }

  @Override
  public String toString() {
    String tries = attempts > 1 ? " after " + attempts + " attempts" : "";
    return "node '"
        + node
        + "' failed"
        + tries
        + ": "
        + type
        + (message.isEmpty() ? "" : ": " + message);
  }
}
