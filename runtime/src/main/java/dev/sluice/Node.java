package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a node, named after the method. It must be neither private nor overloaded.
 *
 * <p>A parameter without an annotation receives the output of the node before. Others may be {@link
 * Input}, {@link From}, {@link History} or a {@link NodeContext}. The method may return {@code
 * void}, {@code null}, or a {@code CompletionStage}, whose value is then its output.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Node {
  /**
   * The node that runs next; several run side by side. With none, and no route, the branch ends.
   */
  String[] next() default {};

  /** The accessor of the output that gives a router's label. By default the output is the label. */
  String routeOn() default "";
}
