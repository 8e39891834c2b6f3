/**
 * The shapes that generated code builds for the replies to its pauses. They check Java values and
 * bind encoded ones, through constructor and accessor references instead of reflection.
 */
@NullMarked
package dev.sluice.spi.shape;

import org.jspecify.annotations.NullMarked;
