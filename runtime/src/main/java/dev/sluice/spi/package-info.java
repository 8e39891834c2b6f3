/**
 * What generated code and engines are built on. Applications do not call it, and it changes
 * together with the processor.
 */
@NullMarked
package dev.sluice.spi;

import org.jspecify.annotations.NullMarked;
