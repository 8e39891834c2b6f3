package dev.sluice.journal;

import dev.sluice.scheduler.Phase;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.Underway;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What changed in a run since it was last saved, as plain data that names nodes by path. Applied in
 * order to a {@link SavedRun}, changes give back the run. Engines store these records as they are,
 * so their components are part of the stored formats.
 *
 * <p>A {@code scope} is the serial of the visit that something lies inside, or 0 at the top. When a
 * visit moves on, its scope goes with all that is in it. Every {@code Object} is a value as the
 * driver gave it.
 *
 * @param serials the highest serial given out
 * @param plan the {@link Plan#fingerprint} that the run is under from here on, if that is news
 */
public record Changes(
    long serials,
    @Nullable Integer plan,
    List<SavedVisit> visits,
    List<Count> counts,
    List<Produced> outputs,
    List<Split> splits,
    List<Result> results,
    List<Step> steps) {

  /** No change at all. */
  public static final Changes NONE =
      new Changes(0, null, List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

  /**
   * A branch or an item.
   *
   * @param id a number for a branch, or the index of an item
   * @param due whether it waits for a slot before it does what its phase says
   * @param underway what the driver has under way for it
   */
  public record SavedVisit(
      long scope,
      int id,
      String node,
      Phase phase,
      boolean due,
      List<Long> position,
      @Nullable Object value,
      boolean yields,
      int number,
      int attempt,
      long serial,
      @Nullable Duration waitFor,
      @Nullable Object question,
      @Nullable Object failure,
      @Nullable Underway underway) {}

  /** The visits to a node, and how many of them its loop bound no longer counts. */
  public record Count(long scope, String node, int visits, int uncounted) {}

  /**
   * An output or the input of a workflow. Without a position, it says that the node's output is no
   * longer visible as the latest.
   *
   * @param read whether any node read it, in the graph that it was produced under
   */
  public record Produced(
      long scope, String node, List<Long> position, @Nullable Object value, boolean read) {}

  /** The items of a mapped node. */
  public record Split(long scope, List<?> items) {}

  /** The result of an item or, at the index {@link #OF_WORKFLOW}, of the run or a child. */
  public record Result(long scope, int index, @Nullable Object value) {
    /** The index of a result that is not an item's. */
    public static final int OF_WORKFLOW = -1;
  }

  /** The result of a step inside a node. */
  public record Step(long scope, String name, @Nullable Object value) {}
}
