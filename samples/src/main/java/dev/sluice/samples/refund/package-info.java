/**
 * A refund that is routed by risk, approved by a person, and paid once through a flaky service. The
 * graph is written twice: with annotations, and as a .flow file.
 */
@NullMarked
package dev.sluice.samples.refund;

import org.jspecify.annotations.NullMarked;
