package dev.sluice.driver;

import dev.sluice.RunListener;
import java.util.List;

/**
 * How a caller takes a run further.
 *
 * @param listeners those of the runner that was called
 * @param waits whether the caller stays until the run stops
 */
public record Request(List<RunListener> listeners, boolean waits) {}
