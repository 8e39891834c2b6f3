package dev.sluice.processor.analysis;

import dev.sluice.graph.Edge;
import dev.sluice.graph.Read;
import dev.sluice.processor.model.ReadSpec;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out which reads can find nothing. Each set of nodes that a {@code @From} names is one fact,
 * "none of these has an output", and the facts that may hold flow along the edges as bits.
 */
public final class Absence {
  private final Topology topology;
  private final Joins joins;
  private final Map<Set<Integer>, Integer> facts = new HashMap<>();

  /** For each node, the facts that its output refutes. */
  private final BitSet[] refutes;

  /** For each exit, the facts that may hold again because it begins a new pass. */
  private final BitSet[] revives;

  /** For each loop node, the facts that can survive from one of its visits to the next arrival. */
  private final Map<Integer, BitSet> surviveRound = new HashMap<>();

  private final Spread spread;

  /** Analyses a workflow. */
  public Absence(Analysis analysis) {
    topology = analysis.topology();
    joins = analysis.branches().joins();
    refutes = Digraph.emptySets(topology.size());
    revives = Digraph.emptySets(topology.exits().size());
    topology.numbers().forEach(node -> topology.node(node).reads().forEach(this::register));
    findRevivals(analysis.findPasses(joins), analysis.branches().pairs());
    for (int loop : facts.isEmpty() ? List.<Integer>of() : analysis.gates().loops()) {
      if (!analysis.gates().restarts().affects(loop)
          && topology.exits(loop).stream()
              .anyMatch(exit -> exit.kind() == Edge.Kind.OTHERWISE && !exit.targets().isEmpty())) {
        Spread round =
            new Spread(loop, analysis.gates().per(loop), analysis.gates().cyclesThrough(loop));
        if (round.reached.get(loop)) {
          surviveRound.put(loop, round.atGate[loop]);
        }
      }
    }
    spread = new Spread(Topology.START, -1, analysis.gates().graph().vertices());
  }

  /** Returns whether a node can run when none of the sources of one of its reads has an output. */
  public boolean mayFindNothing(int node, ReadSpec read) {
    // A new pass revives a set's fact when it forgets any member, so ask each member too.
    return factsOf(read)
        .allMatch(sources -> spread.atGate[node].get(facts.getOrDefault(sources, 0)));
  }

  private Stream<Set<Integer>> factsOf(ReadSpec read) {
    Set<Integer> sources =
        read.sources().stream()
            .map(source -> topology.number(source.value()))
            .filter(source -> source >= 0)
            .collect(Collectors.toSet());
    return Stream.concat(Stream.of(sources), sources.stream().map(Set::of));
  }

  private void register(ReadSpec read) {
    if (read.kind() == Read.Kind.LATEST) {
      factsOf(read)
          .forEach(
              sources -> {
                int fact = facts.computeIfAbsent(sources, unused -> facts.size());
                sources.forEach(source -> refutes[source].set(fact));
              });
    }
  }

  private void findRevivals(Passes passes, Pairs pairs) {
    BitSet[] byNode = Digraph.emptySets(topology.size());
    for (Exit exit : topology.exits()) {
      passes.forgottenBy(exit).forEach(node -> revives[exit.id()].or(refutes[node]));
      byNode[exit.from()].or(revives[exit.id()]);
    }
    // A branch loses what another forgets while it runs, or after a fork has sent it to a join.
    List<Integer> forgetting =
        topology.numbers().filter(node -> !byNode[node].isEmpty()).boxed().toList();
    for (Fork fork : topology.forks()) {
      List<Integer> waiting = fork.targets().stream().filter(joins::contains).toList();
      forgetting.stream()
          .filter(other -> waiting.stream().anyMatch(join -> pairs.together(join, other)))
          .forEach(other -> fork.exits().forEach(exit -> revives[exit.id()].or(byNode[other])));
    }
    for (int node = 0; node < topology.size(); node++) {
      BitSet beside = new BitSet();
      int runner = node;
      forgetting.stream()
          .filter(other -> pairs.race(runner, other))
          .forEach(other -> beside.or(byNode[other]));
      beside.andNot(refutes[node]);
      topology.exits(node).forEach(exit -> revives[exit.id()].or(beside));
      for (Exit route : topology.combinable(node)) {
        revives[route.id()].or(byNode[node]);
      }
    }
  }

  private static BitSet common(BitSet a, BitSet b) {
    BitSet both = (BitSet) a.clone();
    both.and(b);
    return both;
  }

  private BitSet revivedOnTheWayTo(int join) {
    BitSet revived = new BitSet();
    IntStream.concat(IntStream.of(join), joins.awaitedBy(join))
        .boxed()
        .flatMap(node -> topology.exits(node).stream())
        .filter(exit -> joins.leadsTo(exit, join))
        .forEach(exit -> revived.or(revives[exit.id()]));
    return revived;
  }

  /**
   * The facts that may hold at each place, given that all of them hold as one node begins to run.
   */
  private final class Spread {
    private final int root;
    private final int barred;
    private final BitSet[] atGate = Digraph.emptySets(topology.size());
    private final BitSet[] onExit = Digraph.emptySets(topology.exits().size());
    private final BitSet pending = new BitSet();
    private final BitSet reached = new BitSet();
    private final BitSet taken = new BitSet();

    /** Spreads from a root among some gates, where the barred node, if any, does not run. */
    Spread(int root, int barred, BitSet gates) {
      this.root = root;
      this.barred = barred;
      leave(root);
      for (int node = pending.nextSetBit(0); node >= 0; node = pending.nextSetBit(0)) {
        pending.clear(node);
        if (!gates.get(Gates.gate(node))) {
          continue;
        }
        if (joins.contains(node)) {
          atGate[node] = merged(node);
        }
        leave(node);
      }
    }

    private void leave(int node) {
      for (Exit exit : topology.exits(node)) {
        BitSet holding = (BitSet) atGate[node].clone();
        if (exit.kind() == Edge.Kind.OTHERWISE) {
          holding.and(surviveRound.getOrDefault(node, holding));
        } else if (node == barred) {
          continue;
        } else if (node == root) {
          holding.set(0, facts.size());
        }
        if (exit.followsSuccess()) {
          holding.andNot(refutes[node]);
        }
        holding.or(revives[exit.id()]);
        if (!taken.get(exit.id()) || !holding.equals(onExit[exit.id()])) {
          taken.set(exit.id());
          onExit[exit.id()] = holding;
          exit.targets().forEach(target -> reach(target, holding));
        }
      }
    }

    private void reach(int target, BitSet holding) {
      atGate[target].or(holding);
      reached.set(target);
      pending.set(target);
    }

    /** Returns the facts that may hold on every one of the branches that a join merges. */
    private BitSet merged(int join) {
      Map<Integer, BitSet> brought = new HashMap<>();
      BitSet region =
          topology
              .backwards()
              .after(
                  Digraph.only(join), node -> joins.waits(join, node) && !topology.cancels(node));
      region.stream().forEach(node -> brought.put(node, new BitSet()));
      BitSet stale = (BitSet) region.clone();
      for (int node = stale.length() - 1; node >= 0; node = stale.length() - 1) {
        stale.clear(node);
        BitSet now = broughtFrom(node, join, brought);
        if (!now.equals(brought.put(node, now))) {
          topology.backwards().next(node).filter(region::get).forEach(stale::set);
        }
      }
      // A pass begins at one of these with a single branch.
      BitSet holding = broughtFrom(topology.dominators().nearest(join), join, brought);
      BitSet again = broughtFrom(join, join, brought);
      if (join != root && !again.isEmpty()) {
        // What the join had when it sent a branch round again stays, unless a new pass forgets it.
        again.and(revivedOnTheWayTo(join));
      }
      holding.or(again);
      joins
          .awaitedBy(join)
          .filter(node -> node == root || topology.cancels(node))
          .forEach(node -> holding.or(broughtFrom(node, join, brought)));
      return holding;
    }

    /** Returns the facts that, for some exit of a node, every branch may still bring to a join. */
    private BitSet broughtFrom(int node, int join, Map<Integer, BitSet> brought) {
      BitSet some = new BitSet();
      for (Exit exit : topology.exits(node)) {
        exit.targets().stream()
            .filter(target -> target == join || brought.containsKey(target))
            .map(target -> target == join ? onExit[exit.id()] : brought.get(target))
            .reduce(Absence::common)
            .ifPresent(some::or);
      }
      return some;
    }
  }
}
