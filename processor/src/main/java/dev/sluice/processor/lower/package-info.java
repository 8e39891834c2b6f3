/**
 * Turns a workflow that passed the checks into the runtime's graph, with what each join waits for,
 * what each fork forgets, and the budget.
 */
@NullMarked
package dev.sluice.processor.lower;

import org.jspecify.annotations.NullMarked;
