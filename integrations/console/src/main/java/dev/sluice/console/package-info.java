/**
 * A web console over an engine's public API. {@link dev.sluice.console.WebConsole} starts it; the
 * pages are the ES modules in this package's {@code web} resources.
 */
@NullMarked
package dev.sluice.console;

import org.jspecify.annotations.NullMarked;
