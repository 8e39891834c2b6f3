package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds the cycles through a node. Every cycle needs a bound, and the engine does the counting.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Loop {
  /** Counts over the whole run. */
  String RUN = "<run>";

  /** The most times that the node runs. Retry attempts and {@link Each} items do not count. */
  int max();

  /**
   * The node that starts the count afresh whenever it runs, or {@link #RUN}. It means {@link #RUN}
   * when left out, and must be stated where loops are nested.
   */
  String per() default "";

  /** The node that receives the value that would have exceeded the bound. */
  String otherwise() default Route.FAIL;
}
