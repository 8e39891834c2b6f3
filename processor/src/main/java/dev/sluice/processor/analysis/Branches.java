package dev.sluice.processor.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the faults in how branches part and meet. One such fault puts branches in many places where
 * they should never be, so each is mended as it is found and the walk is repeated. What the walk
 * finds after that is a mistake of its own.
 */
public final class Branches {
  /** Each takes another walk, and compilers show no more errors than this. */
  private static final int MOST_LOOP_BACKS = 100;

  private final Topology topology;
  private final Joins joins;
  private final BitSet valued = new BitSet();
  private final BitSet escaping = new BitSet();
  private final List<Escape> escapes = new ArrayList<>();
  private final List<Clash> meetings = new ArrayList<>();
  private final List<LoopBack> loopBacks = new ArrayList<>();
  private final Set<Step> barred = new HashSet<>();
  private final Pairs pairs;

  /**
   * An exit by which a branch leaves a join behind that is waiting for it.
   *
   * @param clash the way to the exit's node, and the other branch's way to the join
   */
  public record Escape(Exit exit, int join, Clash clash) {}

  /**
   * A step by which a branch begins a new pass too early.
   *
   * @param clash ends at one node for both branches, or else with the first at a node before the
   *     join where the second is
   */
  public record LoopBack(Step step, Clash clash) {
    /** Returns whether both branches get to one node. */
    public boolean collides() {
      return clash.leftEnd() == clash.rightEnd();
    }
  }

  Branches(Topology topology, ValueFlow values) {
    this.topology = topology;
    joins = new Joins(topology);
    for (ValueFlow.Trip trip : values.trips()) {
      trip.end().filter(end -> values.endsWithValue(trip)).ifPresent(end -> valued.set(end.id()));
    }
    // Without the edges that close cycles, a fault shows where it is and not a round later.
    Pairs onePass;
    Pairs allPasses;
    do {
      do {
        onePass = walk(false);
      } while (mendEscapes(onePass) || mendMeetings(onePass));
      allPasses = walk(true);
    } while (mendEscapes(allPasses));
    while (loopBacks.size() < MOST_LOOP_BACKS && mendLoopBack(allPasses)) {
      allPasses = walk(true);
    }
    pairs = loopBacks.size() < MOST_LOOP_BACKS ? allPasses : onePass;
  }

  private Pairs walk(boolean aroundCycles) {
    int result = topology.size();
    Predicate<Step> open = step -> aroundCycles ? !barred.contains(step) : !closesCycle(step);
    Digraph moves =
        Digraph.of(result + 1, node -> node == result ? IntStream.empty() : moves(node, open));
    return new Pairs(topology, joins, moves, valued, open);
  }

  private boolean closesCycle(Step step) {
    return !topology.dominators().isForward(step.from(), step.to());
  }

  private IntStream moves(int node, Predicate<Step> open) {
    List<Exit> exits =
        topology.exits(node).stream().filter(exit -> !escaping.get(exit.id())).toList();
    IntStream targets =
        Topology.targetsOf(exits.stream()).filter(target -> open.test(new Step(node, target)));
    return exits.stream().anyMatch(exit -> valued.get(exit.id()))
        ? IntStream.concat(targets, IntStream.of(topology.size()))
        : targets;
  }

  private boolean mendEscapes(Pairs walked) {
    int before = escaping.cardinality();
    for (int join : joins.all()) {
      for (int node : joins.awaitedBy(join).toArray()) {
        if (!walked.together(node, join) || topology.cancels(node)) {
          continue;
        }
        for (Exit exit : topology.exits(node)) {
          if (!escaping.get(exit.id()) && leaves(exit, join)) {
            escaping.set(exit.id());
            if (topology.isJoin(join) && exit.targets().stream().noneMatch(topology::leadsToGap)) {
              escapes.add(new Escape(exit, join, walked.clash(node, join)));
            }
          }
        }
      }
    }
    return escaping.cardinality() > before;
  }

  private boolean leaves(Exit exit, int join) {
    if (exit.targets().isEmpty() || exit.broken()) {
      return exit.ends();
    }
    return !joins.leadsTo(exit, join) && exit.targets().stream().noneMatch(topology::cancels);
  }

  private boolean mendMeetings(Pairs walked) {
    List<Clash> first = collisions(walked).filter(Clash::meetsOnlyAtEnd).toList();
    first.forEach(clash -> joins.add(clash.leftEnd()));
    return meetings.addAll(first);
  }

  private static Stream<Clash> collisions(Pairs walked) {
    return walked.collisions().stream().map(node -> walked.clash(node, node));
  }

  private boolean mendLoopBack(Pairs walked) {
    Optional<Clash> found = findLap(walked).or(() -> collisions(walked).findFirst());
    found.ifPresent(
        clash -> {
          List<Step> steps =
              Stream.of(clash.left(), clash.right()).flatMap(clash::stepsBack).toList();
          Step back = steps.stream().filter(this::closesCycle).findFirst().orElse(steps.get(0));
          barred.add(back);
          loopBacks.add(new LoopBack(back, clash));
        });
    return found.isPresent();
  }

  private Optional<Clash> findLap(Pairs walked) {
    return joins.all().stream()
        .flatMap(
            join ->
                topology.dominatorsOf(join).stream()
                    .filter(earlier -> walked.together(earlier, join) && !topology.cancels(earlier))
                    .mapToObj(earlier -> walked.clash(earlier, join)))
        .min(Comparator.comparingInt(clash -> clash.left().size() + clash.right().size()));
  }

  /** Returns the joins, with the nodes that ought to be joins. */
  public Joins joins() {
    return joins;
  }

  /** Returns what can run side by side once the faults are mended. */
  public Pairs pairs() {
    return pairs;
  }

  /** Returns the exits that leave a waiting join behind. */
  public List<Escape> escapes() {
    return List.copyOf(escapes);
  }

  /** Returns the ways in which branches meet at a plain node within one pass. */
  public List<Clash> meetings() {
    return List.copyOf(meetings);
  }

  /** Returns the ways in which a branch can come round a cycle while another is still on it. */
  public List<LoopBack> loopBacks() {
    return List.copyOf(loopBacks);
  }
}
