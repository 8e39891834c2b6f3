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
  /** Returns the exception for resuming a run that has not failed. */
  public static IllegalStateException cannotResume(Run<?> run) {
    return new IllegalStateException("only a failed run can be resumed, but " + run);
  }

  /** Returns the exception for a resume that would call an at-most-once node again. */
  public static IllegalStateException wouldRepeat(String node) {
    return new IllegalStateException(
        "going on would call '"
            + node
            + "' again, which is marked to run at most once; if that is safe, use resumeRepeating");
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
