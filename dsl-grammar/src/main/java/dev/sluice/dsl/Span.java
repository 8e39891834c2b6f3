package dev.sluice.dsl;

/**
 * A stretch of one line.
 *
 * @param line from 1
 * @param column from 1, in code points; a tab is one
 * @param length in code points, at least 1
 */
public record Span(int line, int column, int length) {}
