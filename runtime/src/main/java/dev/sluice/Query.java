package dev.sluice;

import dev.sluice.graph.Graph;
import java.util.Optional;

/**
 * Which runs, or whose pauses, an {@link Engine} lists. Start from {@link #all}.
 *
 * @param after the {@link Page#next} of the page before
 * @param limit the size of a page, from 1 to 10,000
 */
public record Query(
    Optional<String> workflow, Optional<Run.Status> status, Optional<String> after, int limit) {
  private static final int MAX_LIMIT = 10_000;

  /** Checks the limit. */
  public Query {
    if (limit < 1 || limit > MAX_LIMIT) {
      throw new IllegalArgumentException(
          "limit must be from 1 to " + MAX_LIMIT + ", but is " + limit);
    }
  }

  /** Returns a query for the first 100 of everything. */
  public static Query all() {
    return new Query(Optional.empty(), Optional.empty(), Optional.empty(), 100);
  }

  /** Returns this query for one workflow, named as {@link Graph#name} gives it. */
  public Query withWorkflow(String name) {
    return new Query(Optional.of(name), status, after, limit);
  }

  /** Returns this query for runs with one status. */
  public Query withStatus(Run.Status wanted) {
    return new Query(workflow, Optional.of(wanted), after, limit);
  }

  /** Returns this query for the page that a {@link Page#next} cursor stands for. */
  public Query withAfter(String cursor) {
    return new Query(workflow, status, Optional.of(cursor), limit);
  }

  /** Returns this query with another size of page. */
  public Query withLimit(int size) {
    return new Query(workflow, status, after, size);
  }
}
