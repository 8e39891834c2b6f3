package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sends a node's {@link Failure} to a handler once retries are used up. The first match wins; with
 * none, the run fails.
 */
@Repeatable(OnError.List.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnError {
  /** The exceptions to handle, matched with {@code instanceof} on the exception and its causes. */
  Class<? extends Throwable>[] on() default Exception.class;

  /** The node that receives the failure. Several run side by side. */
  String[] to();

  /** Holds repeated handlers. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface List {
    /** The handlers, in order. */
    OnError[] value();
  }
}
