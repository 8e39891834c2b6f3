package dev.sluice.processor.analysis;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/**
 * How two branches get to two places at once.
 *
 * @param left the nodes that one branch passes after the fork; {@link Pairs#result} may be the last
 * @param right the same for the other branch
 */
public record Clash(Fork fork, List<Integer> left, List<Integer> right) {
  /** Returns where the first branch is. */
  public int leftEnd() {
    return left.get(left.size() - 1);
  }

  /** Returns whether the branches have no node in common before their last. */
  boolean meetsOnlyAtEnd() {
    return Collections.disjoint(
        new HashSet<>(left.subList(0, left.size() - 1)), right.subList(0, right.size() - 1));
  }
}
