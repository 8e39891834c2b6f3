/**
 * A workflow as plain, immutable data: what the processor proved and what the scheduler runs. It
 * depends on no other package.
 */
@NullMarked
package dev.sluice.graph;

import org.jspecify.annotations.NullMarked;
