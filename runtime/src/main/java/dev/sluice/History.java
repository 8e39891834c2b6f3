package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a {@code List<T>} parameter every output of the named nodes so far, oldest first. Parallel
 * outputs come in the order that their fork lists them, and an output that is a list of {@code T}
 * is spliced in. The list cannot be modified.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface History {
  /** Names of nodes, or {@link Workflow#INPUT}. */
  String[] value();
}
