/**
 * The one place that decides what runs next: a deterministic state machine with no thread, clock,
 * randomness or I/O, to which every value is opaque. Engines drive it; applications do not.
 */
@NullMarked
package dev.sluice.scheduler;

import org.jspecify.annotations.NullMarked;
