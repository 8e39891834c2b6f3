package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Waits before each visit to a node, as in polling. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Delay {
  /** The wait, such as {@code "5m"}. */
  String value();
}
