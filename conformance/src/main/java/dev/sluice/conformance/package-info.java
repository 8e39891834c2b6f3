/**
 * The behaviour that every engine must show: workflows, and the cases that run them. An engine's
 * module runs them all by extending {@link dev.sluice.conformance.ConformanceSuite}.
 */
@NullMarked
package dev.sluice.conformance;

import org.jspecify.annotations.NullMarked;
