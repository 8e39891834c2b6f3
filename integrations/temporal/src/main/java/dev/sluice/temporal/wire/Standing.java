package dev.sluice.temporal.wire;

import dev.sluice.Run;
import java.time.Instant;
import java.util.Map;

/**
 * The memo of a run, which answers most look-ups without a worker. It is out of date once the
 * execution has closed.
 */
public record Standing(String id, Instant startedAt, Run.Status status, boolean hasPauses) {
  /** The key of the memo. */
  public static final String KEY = "sluice";

  /** Returns the standing of a run that has just been accepted. */
  public static Standing first(Start start) {
    return new Standing(start.id(), start.startedAt(), Run.Status.RUNNING, false);
  }

  /** Returns this as the whole memo. */
  public Map<String, Object> asMemo() {
    return Map.of(KEY, Wire.write(this));
  }
}
