/** A coordinator that hands work to two sub-agents, each a workflow of its own. */
@NullMarked
package dev.sluice.samples.coordinator;

import org.jspecify.annotations.NullMarked;
