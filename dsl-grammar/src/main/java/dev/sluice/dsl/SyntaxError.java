package dev.sluice.dsl;

/**
 * A mistake in the text.
 *
 * @param message one line that names the cause
 * @param hint how to put it right
 */
public record SyntaxError(Span span, String message, String hint) {}
