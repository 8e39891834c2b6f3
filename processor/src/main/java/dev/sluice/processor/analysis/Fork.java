package dev.sluice.processor.analysis;

import java.util.List;

/**
 * Branches that a node can start together.
 *
 * @param exits one exit with several targets, or every route of a router on a collection
 */
public record Fork(int node, List<Exit> exits) {
  /** Returns the first node of each branch. */
  public List<Integer> targets() {
    return exits.stream().flatMap(exit -> exit.targets().stream()).distinct().toList();
  }
}
