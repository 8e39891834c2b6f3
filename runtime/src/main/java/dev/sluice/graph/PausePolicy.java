package dev.sluice.graph;

import java.time.Duration;
import java.util.Optional;

/**
 * What a pause accepts, and for how long.
 *
 * @param schema the JSON Schema (2020-12) of the reply, as JSON text
 */
public record PausePolicy(String schema, Optional<Duration> expires) {}
