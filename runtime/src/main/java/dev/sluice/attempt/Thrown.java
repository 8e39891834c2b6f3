package dev.sluice.attempt;

/** The outcome of code that threw. Any other outcome is the value that the code returned. */
public record Thrown(Throwable cause) {}
