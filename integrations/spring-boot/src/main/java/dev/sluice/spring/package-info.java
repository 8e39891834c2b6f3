/** Sets Sluice up in a Spring Boot application, from {@link dev.sluice.spring.SluiceProperties}. */
@NullMarked
package dev.sluice.spring;

import org.jspecify.annotations.NullMarked;
