package dev.sluice.scheduler;

import java.util.Arrays;
import java.util.List;

/**
 * Orders outputs by the graph and never by arrival: what led to something comes before it, and
 * parallel branches come as their fork lists them.
 *
 * <p>It is a count, followed by a lane and a count for each fork that is still open.
 */
public final class Position implements Comparable<Position> {
  static final Position FIRST = new Position(new long[] {0});

  private final long[] counts;

  private Position(long[] counts) {
    this.counts = counts;
  }

  public static Position of(List<Long> saved) {
    return new Position(saved.stream().mapToLong(Long::longValue).toArray());
  }

  public List<Long> saved() {
    return counts.length == 1 ? List.of(counts[0]) : Arrays.stream(counts).boxed().toList();
  }

  Position next() {
    long[] next = counts.clone();
    next[next.length - 1]++;
    return new Position(next);
  }

  Position inLane(int lane) {
    long[] forked = Arrays.copyOf(counts, counts.length + 2);
    forked[counts.length] = lane;
    return new Position(forked);
  }

  /** Returns a position after every lane, for a branch that is now on its own. */
  Position afterForks() {
    return counts.length == 1 ? this : new Position(new long[] {counts[0] + 1});
  }

  Position orLater(Position other) {
    return compareTo(other) >= 0 ? this : other;
  }

  @Override
  public int compareTo(Position other) {
    return Arrays.compare(counts, other.counts);
  }
}
