/**
 * Drives the scheduler inside a Temporal workflow. All of this is replayed: it runs no user code,
 * and a change to the commands that it issues breaks the runs in flight.
 */
@NullMarked
package dev.sluice.temporal.workflow;

import org.jspecify.annotations.NullMarked;
