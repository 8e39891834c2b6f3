package dev.sluice.scheduler;

import static java.util.Objects.requireNonNull;

import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.Read;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A graph with its names resolved to references, so that a step looks nothing up. It is immutable.
 */
public final class Plan {
  private final Graph graph;
  private final int index;
  private final int fingerprint;
  final PlanNode[] nodes;
  final Exit start;

  /** The run's input, as a source that reads can name. */
  final Source input;

  final int historyCount;

  /** Whether any node reads anything, and so whether a run must keep outputs. */
  final boolean keepsOutputs;

  private final Map<String, PlanNode> byName = new HashMap<>();
  private final Map<Set<String>, Integer> histories = new HashMap<>();

  /** Returns the plan of a workflow, which holds those of its children. */
  public static Plan of(Graph graph) {
    return new Plan(graph, "", new int[1]);
  }

  Plan(Graph graph, String prefix, int[] plansMade) {
    this.graph = graph;
    this.index = plansMade[0]++;
    this.nodes = new PlanNode[graph.nodes().size()];
    this.input = new Source(Read.INPUT, prefix.concat(Read.INPUT), nodes.length);
    for (int i = 0; i < nodes.length; i++) {
      GraphNode declared = graph.nodes().get(i);
      String path = prefix.concat(declared.name());
      Optional<Graph> child = declared.child();
      Plan childPlan =
          child.isPresent() ? new Plan(child.get(), path.concat("/"), plansMade) : null;
      nodes[i] = new PlanNode(declared, i, index, path, childPlan);
      byName.put(declared.name(), nodes[i]);
    }
    boolean reads = false;
    int hash = 0;
    for (PlanNode node : nodes) {
      node.link(this);
      hash = 31 * hash + node.fingerprint();
      reads |= !node.declared().reads().isEmpty();
    }
    this.start = new Exit(graph.start(), this);
    this.historyCount = histories.size();
    this.keepsOutputs = reads;
    this.fingerprint = hash;
  }

  /** Returns the graph that this plan was made from. */
  public Graph graph() {
    return graph;
  }

  /** Returns the place of this plan among those of its workflow, parents before children. */
  public int index() {
    return index;
  }

  /** Returns a hash of the nodes, edges and reads, which is the same in every process. */
  public int fingerprint() {
    return fingerprint;
  }

  /** Returns the nodes, in the graph's order. */
  public List<PlanNode> nodes() {
    return List.of(nodes);
  }

  /** Returns the node with this path, here or in a child, if there is one. */
  public @Nullable PlanNode findNode(String path) {
    Plan holder = holderOf(path);
    return holder == null ? null : holder.byName.get(path.substring(path.lastIndexOf('/') + 1));
  }

  public @Nullable Source findSource(String path) {
    if (path.endsWith(Read.INPUT)) {
      Plan holder = holderOf(path);
      return holder == null ? null : holder.input;
    }
    PlanNode node = findNode(path);
    return node == null ? null : node.source;
  }

  private @Nullable Plan holderOf(String path) {
    int slash = path.lastIndexOf('/');
    if (slash < 0) {
      return this;
    }
    PlanNode subflow = findNode(path.substring(0, slash));
    return subflow == null ? null : subflow.child;
  }

  PlanNode node(String name) {
    return requireNonNull(byName.get(name), name);
  }

  PlanNode[] nodes(List<String> names) {
    PlanNode[] named = new PlanNode[names.size()];
    for (int i = 0; i < named.length; i++) {
      named[i] = node(names.get(i));
    }
    return named;
  }

  /** Makes the sources of a read keep what it needs. Reads of the same sources share a history. */
  Lookup lookupFor(Read read) {
    Set<String> names = new LinkedHashSet<>(read.sources());
    List<Source> sources = new ArrayList<>();
    for (String name : names) {
      Source source = name.equals(Read.INPUT) ? input : node(name).source;
      source.isRead = true;
      sources.add(source);
    }
    if (read.kind() != Read.Kind.HISTORY) {
      return new Lookup(sources, Lookup.LATEST, read.kind() == Read.Kind.LATEST);
    }
    Integer history = histories.get(names);
    if (history == null) {
      history = histories.size();
      histories.put(names, history);
      for (Source source : sources) {
        source.histories.add(history);
      }
    }
    return new Lookup(sources, history, false);
  }

  /** A node or the input, as something that can be read. */
  public static final class Source {
    final String name;
    public final String path;
    public final int index;
    public final List<Integer> histories = new ArrayList<>(0);
    public boolean isRead;

    Source(String name, String path, int index) {
      this.name = name;
      this.path = path;
      this.index = index;
    }
  }

  /** Where one read finds its values: in a numbered history, or as the latest of its sources. */
  public record Lookup(List<Source> sources, int history, boolean required) {
    static final int LATEST = -1;
  }
}
