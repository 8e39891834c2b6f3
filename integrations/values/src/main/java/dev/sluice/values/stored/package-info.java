/**
 * Finds the declared type of each value in a workflow, and writes the value as a line of text.
 * Durable engines use it; applications do not.
 */
@NullMarked
package dev.sluice.values.stored;

import org.jspecify.annotations.NullMarked;
