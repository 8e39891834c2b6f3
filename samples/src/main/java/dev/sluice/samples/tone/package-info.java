/** A message is softened until it passes a tone check, and goes to a person after three tries. */
@NullMarked
package dev.sluice.samples.tone;

import org.jspecify.annotations.NullMarked;
