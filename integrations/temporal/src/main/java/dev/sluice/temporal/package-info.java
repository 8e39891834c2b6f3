/**
 * Runs workflows on Temporal: {@link dev.sluice.temporal.TemporalEngine} and its options. The
 * packages below this one are not for applications.
 */
@NullMarked
package dev.sluice.temporal;

import org.jspecify.annotations.NullMarked;
