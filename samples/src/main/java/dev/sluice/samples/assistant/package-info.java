/** A tool-calling agent whose chat is one run on SQLite, and so outlives the process. */
@NullMarked
package dev.sluice.samples.assistant;

import org.jspecify.annotations.NullMarked;
