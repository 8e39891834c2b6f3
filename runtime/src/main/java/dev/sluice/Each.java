package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a node once for each item of a list, and passes on the results as a list in the same order.
 * {@link Retry}, {@link Timeout} and {@link Pause} apply to each item.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Each {
  /**
   * The accessor of the previous output that gives the list. By default that output is the list.
   */
  String of() default "";

  /** The most items that are worked on at once. A paused item does not count. */
  int parallelism() default 16;

  /**
   * A method {@code (item, Failure)} whose result stands in for a failed item. Without one, a
   * failure cancels the other items and fails the node.
   */
  String fallback() default "";
}
