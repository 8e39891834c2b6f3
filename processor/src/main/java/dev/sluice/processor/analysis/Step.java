package dev.sluice.processor.analysis;

/** A move of one branch, from a node to another or to {@link Pairs#result}. */
public record Step(int from, int to) {}
