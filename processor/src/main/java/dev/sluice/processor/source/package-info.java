/**
 * Places in Java code and in .flow files, and how an error at such a place is shown through the
 * compiler.
 */
@NullMarked
package dev.sluice.processor.source;

import org.jspecify.annotations.NullMarked;
