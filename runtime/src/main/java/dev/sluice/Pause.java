package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Waits for a reply. The method returns the question; the branch then stops, holding no thread, and
 * the reply becomes the node's output.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Pause {
  /** The type of the reply, which is required. A JSON Schema is written from it. */
  Class<?> response() default void.class;

  /** How long the pause stays open, such as {@code "48h"}. By default it never expires. */
  String expires() default "";

  /** The node that receives the question when the pause expires. */
  String onExpiry() default Route.FAIL;

  /** A {@code void} method {@code (question, reply)} that throws to refuse a reply. */
  String check() default "";

  /**
   * A method from the question to an {@code Optional} reply. Where it gives one, nobody is asked.
   */
  String auto() default "";
}
