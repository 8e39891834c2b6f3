/**
 * Works out the shape of a Java type, or why it has none, and writes that shape as a JSON Schema.
 * Start at {@link dev.sluice.processor.shape.ShapeReader}.
 */
@NullMarked
package dev.sluice.processor.shape;

import org.jspecify.annotations.NullMarked;
