/**
 * A workflow as its author stated it, mistakes included, with the place of every statement. Both
 * readers fill it, and it knows nothing of the compiler.
 */
@NullMarked
package dev.sluice.processor.model;

import org.jspecify.annotations.NullMarked;
