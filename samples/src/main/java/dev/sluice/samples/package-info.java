/** The launcher of the samples. Each sample has a package of its own, next to this one. */
@NullMarked
package dev.sluice.samples;

import org.jspecify.annotations.NullMarked;
