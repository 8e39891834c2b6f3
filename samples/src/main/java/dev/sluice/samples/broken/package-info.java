/** Shows what the compiler says about workflows that are not sound. */
@NullMarked
package dev.sluice.samples.broken;

import org.jspecify.annotations.NullMarked;
