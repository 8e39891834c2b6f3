package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a node again when it fails. The wait after failure n is {@code min(maxDelay, delay ×
 * factor^(n-1))}, moved at random by up to {@link #jitter} of itself. An {@link Error}, an
 * interrupt or a cancellation is never retried.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Retry {
  /**
   * The exceptions to retry, matched with {@code instanceof} on the exception and its causes. Only
   * a node with a {@link Timeout} may leave this out.
   */
  Class<? extends Throwable>[] on() default {};

  /** The most attempts, counting the first. */
  int attempts() default 3;

  /** The wait after the first failure. */
  String delay() default "500ms";

  /** What each wait is multiplied by to give the next. */
  double factor() default 2;

  /** No wait is longer than this, whatever jitter or {@link #delayFrom} say. */
  String maxDelay() default "60s";

  /** From 0 to 1: the share of a wait that is added or taken off at random. */
  double jitter() default 0.2;

  /**
   * A method from an exception to {@code boolean} that narrows {@link #on}: status 503, not 400.
   * Exceptions that its parameter cannot take are retried without asking.
   */
  String onlyIf() default "";

  /**
   * A method from an exception to {@code Duration} or {@code Optional<Duration>}, such as a
   * Retry-After header. Where it gives one, that is the wait, without jitter.
   */
  String delayFrom() default "";

  /** Whether the node's own timeout is retried, whatever {@link #on} lists. */
  boolean timeouts() default true;

  /** Whether an attempt may start while one that timed out is still running. */
  boolean overlap() default false;
}
