package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a node's parameter the latest output of the named nodes. The parameter must be an {@code
 * Optional} where there may be none.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface From {
  /** Names of nodes, or {@link Workflow#INPUT}. */
  String[] value();
}
