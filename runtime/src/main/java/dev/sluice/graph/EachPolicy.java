package dev.sluice.graph;

/**
 * How a node is mapped over a list.
 *
 * @param fallback whether a method stands in for a failed item
 */
public record EachPolicy(int parallelism, boolean fallback) {}
