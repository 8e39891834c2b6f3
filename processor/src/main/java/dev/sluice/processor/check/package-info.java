/**
 * The checks that need only the graph, one class for each. None knows which reader ran, beyond the
 * wording of its fix.
 */
@NullMarked
package dev.sluice.processor.check;

import org.jspecify.annotations.NullMarked;
