/**
 * Runs one attempt of a node under its deadline, and provides the threads for that. Every engine
 * uses it; applications do not.
 */
@NullMarked
package dev.sluice.attempt;

import org.jspecify.annotations.NullMarked;
