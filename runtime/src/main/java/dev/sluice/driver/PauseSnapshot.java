package dev.sluice.driver;

import dev.sluice.OpenPause;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@link OpenPause} that engines hand out. */
public record PauseSnapshot(
    String id,
    String workflow,
    String runId,
    String node,
    List<Integer> item,
    @Nullable Object asked,
    String schema,
    Optional<Instant> expiresAt)
    implements OpenPause {
  @Override
  public @Nullable Object question() {
    return Unreadable.orThrow(asked);
  }

  /** Leaves out the id, which is all that it takes to answer, so that logs do not hold it. */
  @Override
  public String toString() {
    return "pause '" + node + "'" + (item.isEmpty() ? "" : " " + item) + " of run '" + runId + "'";
  }
}
