package dev.sluice.driver;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.EngineBusyException;
import dev.sluice.Failure;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.RunFailedException;
import dev.sluice.graph.Read;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * What the engines say when they cannot do as asked. The JVM loads each exception that a class
 * throws in order to verify that class, so making them here keeps them out of start-up.
 */
public final class Refusals {
  private Refusals() {}

  /** Returns the exception for a {@code call} that failed or, with no failure, was cut short. */
  public static RuntimeException noResult(String workflow, @Nullable Failure failure) {
    return failure != null
        ? new RunFailedException(workflow, failure)
        : new CancellationException(
            workflow + " gave no result, as its run was cancelled or its caller interrupted");
  }

  /** Returns the exception for resuming a run that has not failed. */
  public static RuntimeException cannotResume(Run<?> run) {
    return new IllegalStateException("only a failed run can be resumed, but " + run);
  }

  /** Returns the exception for a resume that would call an at-most-once node again. */
  public static RuntimeException wouldRepeat(String node) {
    return new IllegalStateException(
        "going on would call '"
            + node
            + "' again, which is marked to run at most once; if that is safe, use resumeRepeating");
  }

  static RuntimeException pauseClosed(String workflow) {
    return new PauseClosedException(workflow);
  }

  static RuntimeException busy(int limit) {
    return new EngineBusyException(limit);
  }

  static RuntimeException nothingToRead(Read read) {
    return new ChangedWorkflowException(
        "this run has no output of " + read.sources() + ", since it began under older code");
  }
}
