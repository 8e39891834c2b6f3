package dev.sluice.processor.analysis;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** Returns where the second branch is. */
  public int rightEnd() {
    return right.get(right.size() - 1);
  }

  /** Returns the steps of one of the two branches, from its last back to the fork. */
  public Stream<Step> stepsBack(List<Integer> branch) {
    return IntStream.iterate(branch.size() - 1, i -> i >= 0, i -> i - 1)
        .mapToObj(i -> new Step(i == 0 ? fork.node() : branch.get(i - 1), branch.get(i)));
  }

  /** Returns whether the branches have no node in common before their last. */
  boolean meetsOnlyAtEnd() {
    return Collections.disjoint(
        new HashSet<>(left.subList(0, left.size() - 1)), right.subList(0, right.size() - 1));
  }
}
