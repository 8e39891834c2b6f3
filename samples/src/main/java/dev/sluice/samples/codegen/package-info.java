/**
 * A model writes code, javac checks it, and the errors go back to the model a few times at most.
 */
@NullMarked
package dev.sluice.samples.codegen;

import org.jspecify.annotations.NullMarked;
