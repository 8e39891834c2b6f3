/** A fraud check, a stock check and a person's approval run side by side; any one can refuse. */
@NullMarked
package dev.sluice.samples.order;

import org.jspecify.annotations.NullMarked;
