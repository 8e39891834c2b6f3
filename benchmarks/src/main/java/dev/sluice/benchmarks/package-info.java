/**
 * JMH benchmarks. Each library builds the same workflows out of nodes that do next to nothing, so
 * that what is timed is the library.
 */
@NullMarked
package dev.sluice.benchmarks;

import org.jspecify.annotations.NullMarked;
