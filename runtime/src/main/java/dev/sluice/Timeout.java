package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits each attempt of a node. At the deadline the run moves on with a {@link
 * NodeTimeoutException} whatever the node is doing: its thread is interrupted, its {@link
 * NodeContext#onCancel} hooks run, and what it later returns or emits is dropped.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Timeout {
  /** The limit, such as {@code "3s"}. */
  String value();
}
