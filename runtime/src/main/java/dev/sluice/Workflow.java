package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose methods are the nodes of a workflow. For a class {@code Refund}, the
 * processor proves the graph sound and writes {@code RefundFlow}, a {@link Runner}.
 *
 * <p>The graph comes from annotations on the methods or from a {@link #flow} file, never both.
 * Wherever a duration is asked for, write {@code 250ms}, {@code 0.3s}, {@code 5m}, {@code 48h},
 * {@code 7d} or ISO-8601.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Workflow {
  /** Names the run's input in {@link From} and {@link History}. */
  String INPUT = "<input>";

  /** The node where a run begins. Several start side by side. */
  String[] start() default {};

  /** The type of the result. Needed only where the nodes that end a run differ in type. */
  Class<?> result() default void.class;

  /** A .flow file that holds the graph, relative to this class's package. */
  String flow() default "";
}
