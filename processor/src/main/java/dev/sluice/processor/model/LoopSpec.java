package dev.sluice.processor.model;

import java.util.Optional;

/**
 * A node's loop bound.
 *
 * @param per a node or {@link #RUN}, where it is stated
 * @param otherwise the target for a value that would exceed the bound, where one is stated
 */
public record LoopSpec(
    Place place,
    Located<Integer> max,
    Optional<Located<String>> per,
    Optional<Located<String>> otherwise) {
  /** The {@code per} that counts over the whole run. */
  public static final String RUN = dev.sluice.Loop.RUN;

  /** Returns the node that starts the count afresh, if any does. */
  public Optional<Located<String>> perNode() {
    return per.filter(name -> !name.value().equals(RUN));
  }
}
