/**
 * Turns the bytes of a .flow file into statements with positions, or into errors that name their
 * cause. It knows nothing of Java types or of the compiler.
 */
@NullMarked
package dev.sluice.dsl;

import org.jspecify.annotations.NullMarked;
