package dev.sluice.processor.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Every two places that two branches can be at together. The walk starts from each two targets of a
 * fork and moves either side, but never a join past a node that it waits for.
 */
public final class Pairs {
  private final Topology topology;
  private final Joins joins;
  private final Digraph moves;
  private final List<Fork> forks;
  private final int width;
  private final List<Integer> collisions = new ArrayList<>();
  private final BitSet secondResults = new BitSet();

  /** For each pair: 0 if it is unseen, 1 + the pair before it, or -1 - the fork that starts it. */
  private final int[] origin;

  private final int[] queue;
  private int queued;

  /**
   * Walks a workflow.
   *
   * @param moves the steps that a branch may take, to a node or to {@link #result}
   * @param valued the exits that can end a branch with a result
   * @param open the steps by which a fork may start a branch
   */
  Pairs(Topology topology, Joins joins, Digraph moves, BitSet valued, Predicate<Step> open) {
    this.topology = topology;
    this.joins = joins;
    this.moves = moves;
    forks = topology.forks();
    width = topology.size() + 1;
    origin = new int[forks.isEmpty() ? 0 : width * width];
    queue = new int[(origin.length + width) / 2];
    for (int fork = 0; fork < forks.size(); fork++) {
      int from = forks.get(fork).node();
      List<Integer> targets = new ArrayList<>(forks.get(fork).targets());
      targets.removeIf(target -> !open.test(new Step(from, target)));
      if (forks.get(fork).exits().stream().anyMatch(exit -> valued.get(exit.id()))) {
        targets.add(result());
      }
      for (int i = 0; i < targets.size(); i++) {
        for (int j = 0; j < i; j++) {
          add(targets.get(i), targets.get(j), -1 - fork);
        }
      }
    }
    for (int next = 0; next < queued; next++) {
      visit(queue[next] / width, queue[next] % width);
    }
  }

  private void add(int a, int b, int from) {
    if (origin[key(a, b)] == 0) {
      origin[key(a, b)] = from;
      queue[queued++] = key(a, b);
    }
  }

  private void visit(int a, int b) {
    if (cancels(a) || cancels(b)) {
      return;
    }
    if (a != b) {
      move(a, b);
      move(b, a);
    } else if (a != result() && !joins.contains(a)) {
      collisions.add(a);
    }
  }

  private void move(int mover, int other) {
    if (mover != result() && !joins.waits(mover, other)) {
      for (int next : moves.successors(mover)) {
        add(next, other, 1 + key(mover, other));
        if (other == result() && next == other) {
          secondResults.set(mover);
        }
      }
    }
  }

  private boolean cancels(int place) {
    return place != result() && topology.cancels(place);
  }

  private int key(int a, int b) {
    return Math.min(a, b) * width + Math.max(a, b);
  }

  /** Returns the place of a branch that has ended with a value. */
  public int result() {
    return width - 1;
  }

  /** Returns whether one branch can be at the first place while another is at the second. */
  public boolean together(int a, int b) {
    return origin.length > 0 && origin[key(a, b)] != 0;
  }

  /** Returns whether two different nodes can run in either order. */
  public boolean race(int a, int b) {
    return a != b
        && together(a, b)
        && !joins.waits(a, b)
        && !joins.waits(b, a)
        && !cancels(a)
        && !cancels(b);
  }

  /** Returns the plain nodes that two branches can both get to, the nearest to a fork first. */
  List<Integer> collisions() {
    return collisions;
  }

  /** Returns the nodes that can end a branch with a value after another branch has done so. */
  public IntStream secondResults() {
    return secondResults.stream();
  }

  /** Returns the shortest way for two branches to get to places where they can be together. */
  public Clash clash(int a, int b) {
    Deque<Integer> left = new ArrayDeque<>(List.of(a));
    Deque<Integer> right = new ArrayDeque<>(List.of(b));
    int from = origin[key(a, b)];
    for (; from > 0; from = origin[from - 1]) {
      int low = (from - 1) / width;
      int high = (from - 1) % width;
      if (low == right.getFirst() || high == right.getFirst()) {
        left.addFirst(low + high - right.getFirst());
      } else {
        right.addFirst(low + high - left.getFirst());
      }
    }
    return new Clash(forks.get(-1 - from), List.copyOf(left), List.copyOf(right));
  }
}
