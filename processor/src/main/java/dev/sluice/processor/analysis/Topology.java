package dev.sluice.processor.analysis;

import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.RouterSpec;
import dev.sluice.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a workflow that a run can reach, numbered breadth first from the start. The numbers
 * therefore depend on the edges alone, never on the order in which nodes were declared.
 */
public final class Topology {
  /** The number of the stand-in node whose one exit is the start. */
  public static final int START = 0;

  private final List<NodeModel> nodes = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<List<Exit>> exits = new ArrayList<>();
  private final List<Exit> allExits = new ArrayList<>();
  private final Digraph graph;

  private final Dominators dominators;
  private final BitSet beforeGap;

  /** Numbers a workflow. */
  public Topology(WorkflowModel model) {
    Map<String, NodeModel> declared = new HashMap<>();
    model.nodes().forEach(node -> declared.put(node.name(), node));
    nodes.add(NodeModel.builder(Edge.START, model.start().place()).next(model.start()).build());
    BitSet gaps = new BitSet();
    for (int node = 0; node < nodes.size(); node++) {
      int first = allExits.size();
      for (Link link : nodes.get(node).links()) {
        allExits.add(exit(node, link, declared));
      }
      exits.add(List.copyOf(allExits.subList(first, allExits.size())));
      boolean lacksDefault = node(node).router().filter(router -> !router.hasDefault()).isPresent();
      gaps.set(node, lacksDefault || exits(node).stream().anyMatch(Exit::broken));
    }
    graph = Digraph.of(size(), node -> targetsOf(exits(node).stream()));

    dominators = new Dominators(graph, START);
    beforeGap = backwards().after(gaps, node -> true);
    beforeGap.or(gaps);
  }

  private Exit exit(int from, Link link, Map<String, NodeModel> declared) {
    List<String> names = link.targetNames();
    Set<Integer> targets = new LinkedHashSet<>();
    boolean broken = names.isEmpty();
    for (String name : names) {
      NodeModel target = declared.get(name);
      if (target == null) {
        broken |= names.size() > 1 || !Link.isTerminal(name);
        continue;
      }
      if (numbers.putIfAbsent(name, nodes.size()) == null) {
        nodes.add(target);
      }
      targets.add(number(name));
    }
    return new Exit(allExits.size(), from, link, List.copyOf(targets), broken);
  }

  static IntStream targetsOf(Stream<Exit> exits) {
    return exits.flatMap(exit -> exit.targets().stream()).mapToInt(Integer::intValue);
  }

  /** Returns how many nodes there are, counting {@link #START}. */
  public int size() {
    return nodes.size();
  }

  /** Returns the numbers of the workflow's own nodes. */
  public IntStream numbers() {
    return IntStream.range(START + 1, size());
  }

  /** Returns a node. */
  public NodeModel node(int node) {
    return nodes.get(node);
  }

  /** Returns a node's name. */
  public String name(int node) {
    return node(node).name();
  }

  /** Returns a node's number, or -1 if there is no such node or no run can reach it. */
  public int number(String name) {
    return numbers.getOrDefault(name, -1);
  }

  /** Returns a node's exits. */
  public List<Exit> exits(int node) {
    return exits.get(node);
  }

  /** Returns every exit, by id. */
  public List<Exit> exits() {
    return Collections.unmodifiableList(allExits);
  }

  /** Returns the edges between nodes. */
  public Digraph graph() {
    return graph;
  }

  Digraph backwards() {
    return graph.reversed();
  }

  Dominators dominators() {
    return dominators;
  }

  /** Returns the other nodes that lie on every path to this one. */
  public BitSet dominatorsOf(int node) {
    return dominators.strict(node);
  }

  /** Returns the other nodes that can reach this one without passing one of its dominators. */
  public BitSet approach(int node) {
    BitSet barred = dominatorsOf(node);
    barred.set(node);
    return backwards().after(Digraph.only(node), before -> !barred.get(before));
  }

  /** Returns whether a mistake hides some of what can follow a node. */
  public boolean leadsToGap(int node) {
    return beforeGap.get(node);
  }

  /** Returns whether a node is declared a join. */
  public boolean isJoin(int node) {
    return node(node).is(GraphNode.Trait.JOIN);
  }

  /** Returns whether a node cancels the other branches. */
  public boolean cancels(int node) {
    return node(node).is(GraphNode.Trait.CANCELS_OTHERS) && !isJoin(node);
  }

  /** Returns the exits that can be taken together: the routes of a router on a collection. */
  List<Exit> combinable(int node) {
    return node(node).router().filter(RouterSpec::manyLabels).isEmpty()
        ? List.of()
        : exits(node).stream().filter(exit -> exit.kind() == Edge.Kind.ROUTE).toList();
  }

  /** Returns every fork. */
  public List<Fork> forks() {
    List<Fork> forks = new ArrayList<>();
    for (int node = 0; node < size(); node++) {
      List<Exit> routes = combinable(node);
      if (routes.size() > 1) {
        forks.add(new Fork(node, routes));
      }
      for (Exit exit : exits(node)) {
        if (exit.targets().size() > 1 && (routes.size() < 2 || exit.kind() != Edge.Kind.ROUTE)) {
          forks.add(new Fork(node, List.of(exit)));
        }
      }
    }
    return forks;
  }
}
