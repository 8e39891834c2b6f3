/**
 * Saves the scheduler's state step by step, and restores it under code that may have changed.
 * Durable engines use it; applications do not.
 */
@NullMarked
package dev.sluice.journal;

import org.jspecify.annotations.NullMarked;
