package dev.sluice.graph;

import java.util.Optional;

/**
 * How often a node may run.
 *
 * @param per the node that starts the count afresh; empty where it is counted over the run
 */
public record LoopBound(int max, Optional<String> per) {}
