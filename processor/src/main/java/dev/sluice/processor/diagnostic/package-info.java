/**
 * Errors as values, and the words that messages share. Showing them is left to whoever talks to the
 * compiler.
 */
@NullMarked
package dev.sluice.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
