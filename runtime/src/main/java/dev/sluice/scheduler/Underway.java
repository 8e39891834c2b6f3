package dev.sluice.scheduler;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An attempt, a timer or a pause, as far as another process needs it to carry on. Its components
 * are part of the stored formats.
 *
 * @param due when the timer fires or the pause expires
 * @param called whether the node's method may have been called
 * @param crashes how many crashes will have cut the attempt off, should it be found unfinished
 */
public record Underway(
    @Nullable Instant due, @Nullable String pauseId, boolean called, int crashes) {}
