package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs another workflow as a node. The method returns the object of a {@link Workflow} class and
 * does nothing else; it is called once, when the runner is created. The child takes the previous
 * output as its input, and its result is the node's output. A {@link Retry} goes on from the
 * child's failed node.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Subflow {}
