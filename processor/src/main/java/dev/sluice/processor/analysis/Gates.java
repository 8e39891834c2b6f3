package dev.sluice.processor.analysis;

import dev.sluice.graph.Edge;
import dev.sluice.processor.model.LoopSpec;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A workflow with each node split in two: a gate, where a branch arrives and a loop is counted, and
 * a body, which runs. {@code otherwise} leaves from the gate, every other exit from the body.
 */
public final class Gates {
  private final Topology topology;
  private final Digraph graph;
  private final Restarts restarts;
  private final List<BitSet> cycles;
  private final Map<Integer, BitSet> counted = new HashMap<>();

  /** Splits the nodes. */
  public Gates(Topology topology) {
    this.topology = topology;
    graph = Digraph.of(2 * topology.size(), this::successors);
    restarts = new Restarts(topology);
    cycles = graph.cycles(graph.vertices());
  }

  private IntStream successors(int vertex) {
    int node = nodeOf(vertex);
    IntStream targets =
        Topology.targetsOf(topology.exits(node).stream().filter(exit -> source(exit) == vertex))
            .map(Gates::gate);
    return isGate(vertex) ? IntStream.concat(IntStream.of(body(node)), targets) : targets;
  }

  /** Returns the vertex at which branches arrive at a node. */
  public static int gate(int node) {
    return 2 * node;
  }

  /** Returns the vertex that stands for running a node. */
  public static int body(int node) {
    return 2 * node + 1;
  }

  /** Returns the node that a vertex belongs to. */
  public static int nodeOf(int vertex) {
    return vertex / 2;
  }

  /** Returns whether a vertex is a gate. */
  public static boolean isGate(int vertex) {
    return vertex % 2 == 0;
  }

  private static int source(Exit exit) {
    return exit.kind() == Edge.Kind.OTHERWISE ? gate(exit.from()) : body(exit.from());
  }

  /** Returns the edges between gates and bodies. */
  public Digraph graph() {
    return graph;
  }

  /** Returns the ways to repeat that these edges do not show. */
  public Restarts restarts() {
    return restarts;
  }

  /** Returns the nodes that have a loop bound. */
  public List<Integer> loops() {
    return topology
        .numbers()
        .filter(node -> topology.node(node).loop().isPresent())
        .boxed()
        .toList();
  }

  /** Returns the other node that starts a loop's count afresh, or -1. */
  public int per(int loop) {
    return topology
        .node(loop)
        .loop()
        .flatMap(LoopSpec::perNode)
        .map(per -> topology.number(per.value()))
        .filter(per -> per != loop)
        .orElse(-1);
  }

  /** Returns whether a node's loop count can be above 0 when an exit is taken. */
  boolean canExceed(int node, Exit exit) {
    return topology.node(node).loop().isPresent()
        && counted.computeIfAbsent(node, this::whileCounted).get(source(exit));
  }

  private BitSet whileCounted(int loop) {
    int reset = body(per(loop));
    BitSet vertices = Digraph.only(body(loop));
    restarts.of(loop).forEach(canceller -> vertices.set(gate(canceller)));
    vertices.or(graph.after(vertices, vertex -> vertex != reset));
    return vertices;
  }

  /** Returns a new set of the vertices that share a cycle with a node's body. */
  public BitSet cyclesThrough(int node) {
    BitSet shared = new BitSet();
    cycles.stream().filter(component -> component.get(body(node))).forEach(shared::or);
    return shared;
  }

  /** Returns the nodes on a loop node's cycles that can repeat without passing these vertices. */
  public BitSet repeatingWithout(int loop, int... avoided) {
    BitSet within = cyclesThrough(loop);
    Arrays.stream(avoided).forEach(within::clear);
    BitSet nodes = new BitSet();
    for (BitSet component : graph.cycles(within)) {
      component.stream().filter(vertex -> !isGate(vertex)).map(Gates::nodeOf).forEach(nodes::set);
    }
    return nodes;
  }
}
