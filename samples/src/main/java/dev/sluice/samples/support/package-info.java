/** What the samples share: the terminal, the printing of steps, and a server on loopback. */
@NullMarked
package dev.sluice.samples.support;

import org.jspecify.annotations.NullMarked;
