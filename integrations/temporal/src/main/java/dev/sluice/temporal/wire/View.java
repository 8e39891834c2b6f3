package dev.sluice.temporal.wire;

import dev.sluice.Run;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a run stands.
 *
 * @param more whether further pauses are open than fit in one payload
 */
public record View(
    Run.Status status, Value result, @Nullable Fault fault, List<Question> pauses, boolean more) {
  /** Returns the view of a run that has no open pause. */
  public static View of(Run.Status status, Value result, @Nullable Fault fault) {
    return new View(status, result, fault, List.of(), false);
  }

  /**
   * An open pause.
   *
   * @param ticket a number that is higher for every later pause of the run
   */
  public record Question(
      long ticket,
      String id,
      String node,
      List<Integer> item,
      Value asked,
      String schema,
      @Nullable Instant expiresAt) {}
}
