package dev.sluice.processor.model;

import dev.sluice.graph.Graph;
import java.util.Optional;

/**
 * A node that runs another workflow.
 *
 * @param child the child's graph; empty until it is resolved, or if the child has errors
 */
public record SubflowSpec(Place place, Optional<Graph> child) {}
