package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@link Run} that engines hand out. */
public record RunSnapshot<R>(
    String id,
    String workflow,
    Instant startedAt,
    Status status,
    @Nullable R value,
    @Nullable Failure cause,
    List<OpenPause> pauses)
    implements Run<R> {
  /** Returns what {@code call} does, for a run that its caller has stopped waiting for. */
  public static <R> R resultOf(Run<R> run) {
    if (run.status() != Status.COMPLETED) {
      throw Refusals.noResult(run.workflow(), run.status() == Status.FAILED ? run.failure() : null);
    }
    return run.result();
  }

  @Override
  @SuppressWarnings("NullAway") // Null where the result is Void, as Run says.
  public R result() {
    if (status != Status.COMPLETED) {
      throw new IllegalStateException(
          "there is no result: " + this, cause == null ? null : cause.cause().orElse(null));
    }
    return Unreadable.orThrow(value);
  }

  @Override
  public Failure failure() {
    if (cause == null) {
      throw new IllegalStateException("there is no failure: " + this);
    }
    return cause;
  }

  @Override
  public String toString() {
    String run = "run '" + id + "' of " + workflow + " is " + status;
    if (cause != null) {
      return run + ", as " + cause;
    }
    return pauses.isEmpty()
        ? run
        : run + " with open pauses at " + pauses.stream().map(OpenPause::node).distinct().toList();
  }
}
