package dev.sluice.temporal.activity;

import dev.sluice.driver.Services;
import dev.sluice.temporal.wire.Audience;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.util.Map;

/**
 * What the activities of one engine share.
 *
 * @param workflows those that are registered so far, by name
 * @param services the interceptors, and the clock of deadlines
 */
public record Surroundings(
    WorkflowClient client,
    Map<String, Deployed> workflows,
    Audience audience,
    Services services,
    Duration heartbeatInterval) {}
