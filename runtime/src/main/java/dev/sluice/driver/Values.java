package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.scheduler.PlanNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the values of nodes into what the scheduler holds, and back. An engine that stores values
 * encodes them here, on the node's thread; in memory the scheduler holds the values themselves.
 */
public class Values {
  /** Holds every value as it is. */
  public static final Values AS_THEY_ARE = new Values();

  /** For subclasses. */
  protected Values() {}

  /** Keeps the input of a run. */
  public @Nullable Object keepInput(@Nullable Object input) {
    return input;
  }

  /** Keeps what a node's method gave: an output, or the question of a pause. */
  public @Nullable Object keepReturned(PlanNode node, @Nullable Object value) {
    return value;
  }

  /** Keeps an output that is not the method's own: a reply, or what a fallback gave. */
  public @Nullable Object keepResult(PlanNode node, @Nullable Object result) {
    return result;
  }

  /** Keeps the items of a mapped node, each on its own. */
  public List<?> keepItems(PlanNode node, List<?> items) {
    return items;
  }

  /** Keeps, as one list, the results of items that are kept already. */
  public Object keepResults(List<@Nullable Object> results) {
    return results;
  }

  /** Keeps a failure that is on its way to a handler. */
  public Object keepFailure(Failure failure) {
    return failure;
  }

  /** Keeps the result of a step. */
  public @Nullable Object keepStep(PlanNode node, Class<?> type, @Nullable Object result) {
    return result;
  }

  /** Returns the result of a step, whose type only the running node knows. */
  public @Nullable Object openStep(Class<?> type, @Nullable Object kept) {
    return kept;
  }

  /** Returns the value that was kept. */
  public @Nullable Object open(@Nullable Object kept) {
    return kept;
  }
}
