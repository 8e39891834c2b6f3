package dev.sluice.scheduler;

import dev.sluice.Failure;
import dev.sluice.graph.RetryPolicy;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Scheduler} asks about values, which only generated code can look inside. Each
 * question is asked once; the answer lives on in the state that it leads to.
 */
public interface Verdicts {
  /** Returns the route that a router's output takes. */
  Choice route(PlanNode node, @Nullable Object output) throws AccessorException;

  /** Returns the items of a mapped node, from the output before it. The list must not change. */
  List<?> split(PlanNode node, @Nullable Object previous) throws AccessorException;

  /** Returns the results of all items as one value. */
  Object gather(List<@Nullable Object> results);

  /** Returns a failure as the value that its handler takes. */
  Object asValue(Failure failure);

  /** Returns the failure that a value is, if it is one. */
  @Nullable Failure failureIn(@Nullable Object value);

  /** Returns the wait before the next attempt, or null if the node does not retry this failure. */
  @Nullable Duration retryWait(PlanNode node, int attempt, Failure failure, RetryPolicy policy);

  /** Returns the first of the node's error edges that matches, from 0, or a negative number. */
  int handler(PlanNode node, Failure failure);

  /** Returns a number from -1 to 1, for {@link RetryPolicy#waitAfter}. */
  double luck();

  /** What a router chose. */
  interface Choice {
    /** Returns the node's matching routes, from 0 and ascending; none for the default. */
    List<Integer> routes();

    /** Returns the label as text. */
    String label();
  }

  /** The accessor that gives a label or a list of items threw the cause. */
  final class AccessorException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Wraps what the accessor threw. */
    public AccessorException(Throwable cause) {
      super(cause);
    }
  }
}
