/**
 * What the cases stand on: the harness that an engine supplies, a simulated clock, and the means to
 * watch and hold nodes.
 */
@NullMarked
package dev.sluice.conformance.harness;

import org.jspecify.annotations.NullMarked;
