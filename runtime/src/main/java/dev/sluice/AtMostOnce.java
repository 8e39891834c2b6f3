package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Never calls a node twice for one visit, even after a crash. Such a node takes no {@link Retry},
 * and only {@link Runner#resumeRepeating} runs it again.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface AtMostOnce {}
