/** The language model of the agent samples: a real endpoint, or a script served on loopback. */
@NullMarked
package dev.sluice.samples.model;

import org.jspecify.annotations.NullMarked;
