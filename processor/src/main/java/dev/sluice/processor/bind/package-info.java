/**
 * Binds a model to Java: finds the methods and types behind its names, infers the input and the
 * result, and runs every check that needs types.
 */
@NullMarked
package dev.sluice.processor.bind;

import org.jspecify.annotations.NullMarked;
