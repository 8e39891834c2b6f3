package dev.sluice.spi;

import dev.sluice.graph.Budget;
import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.LoopBound;
import dev.sluice.graph.PausePolicy;
import dev.sluice.graph.Read;
import dev.sluice.graph.RetryPolicy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lets generated code state its {@link Graph} as a script: the start, each node with its settings
 * and edges, then the budget. A call adds to the latest node, edge or read, so a script can be cut
 * into methods anywhere. It checks nothing, and uses no lambda, which would slow start-up.
 */
public final class GraphBuilder {
  private final String name;
  private final NodeDraft origin = new NodeDraft(Edge.START);
  private final List<NodeDraft> nodes = new ArrayList<>();
  private final Map<String, Long> calls = new LinkedHashMap<>();
  private Optional<String> inputSchema = Optional.empty();
  private Duration waiting = Duration.ZERO;
  private Optional<Duration> longest = Optional.empty();
  private NodeDraft node = origin;
  private List<String> latestList = new ArrayList<>();

  /** Begins the graph of the workflow class with this qualified name. */
  public GraphBuilder(String name) {
    this.name = name;
  }

  /** States the input's JSON Schema, in parts where it is too long for one constant. */
  public GraphBuilder inputSchema(String... parts) {
    inputSchema = Optional.of(String.join("", parts));
    return this;
  }

  /** Adds the first edge. It comes before any node. */
  public GraphBuilder start(String... targets) {
    return next(targets);
  }

  /** Adds a node, which is called once at most unless {@link #mostCalls} says otherwise. */
  public GraphBuilder node(String nodeName) {
    node = new NodeDraft(nodeName);
    nodes.add(node);
    calls.put(nodeName, 1L);
    return this;
  }

  /** Gives the node a trait. */
  public GraphBuilder is(GraphNode.Trait trait) {
    node.traits.add(trait);
    return this;
  }

  /** Names what a join waits for. */
  public GraphBuilder waitsFor(String... names) {
    return fill(node.waitsFor, names);
  }

  /** Adds a read. */
  public GraphBuilder reads(Read.Kind kind, String... sources) {
    return fill(node.beginRead(kind).sources, sources);
  }

  /** Names the sources of the read whose outputs are spliced in. */
  public GraphBuilder splicing(String... sources) {
    return fill(node.spliced, sources);
  }

  /** Sets the node's retry. */
  public GraphBuilder retry(RetryPolicy policy) {
    node.retry = Optional.of(policy);
    return this;
  }

  /** Sets the node's timeout. */
  public GraphBuilder timeout(Duration timeout) {
    node.timeout = Optional.of(timeout);
    return this;
  }

  /** Sets the node's delay. */
  public GraphBuilder delay(Duration delay) {
    node.delay = Optional.of(delay);
    return this;
  }

  /** Makes the node a pause, with its schema as for {@link #inputSchema}. */
  public GraphBuilder pause(String... schema) {
    node.pause = Optional.of(new PausePolicy(String.join("", schema), Optional.empty()));
    return this;
  }

  /** Sets when the pause expires. */
  public GraphBuilder expires(Duration after) {
    node.pause =
        Optional.of(new PausePolicy(node.pause.orElseThrow().schema(), Optional.of(after)));
    return this;
  }

  /** Bounds the node's visits in a run. */
  public GraphBuilder loop(int max) {
    node.loop = Optional.of(new LoopBound(max, Optional.empty()));
    return this;
  }

  /** Bounds the node's visits for each visit to another. */
  public GraphBuilder loop(int max, String per) {
    node.loop = Optional.of(new LoopBound(max, Optional.of(per)));
    return this;
  }

  /** Maps the node over a list. */
  public GraphBuilder each(int parallelism, boolean fallback) {
    node.each = Optional.of(new EachPolicy(parallelism, fallback));
    return this;
  }

  /** Makes the node a subflow. */
  public GraphBuilder child(Graph child) {
    node.child = Optional.of(child);
    return this;
  }

  /** Adds a {@code NEXT} edge. */
  public GraphBuilder next(String... targets) {
    return fill(node.beginEdge(Edge.Kind.NEXT).to, targets);
  }

  /** Adds a {@code ROUTE} edge, whose targets follow in {@link #to}. */
  public GraphBuilder route(String... labels) {
    return fill(node.beginEdge(Edge.Kind.ROUTE).labels, labels);
  }

  /** Adds the {@code DEFAULT} edge. */
  public GraphBuilder byDefault(String... targets) {
    return fill(node.beginEdge(Edge.Kind.DEFAULT).to, targets);
  }

  /** Adds an {@code ERROR} edge, whose targets follow in {@link #to}. */
  public GraphBuilder onError(String... exceptions) {
    return fill(node.beginEdge(Edge.Kind.ERROR).labels, exceptions);
  }

  /** Adds the {@code EXPIRY} edge. */
  public GraphBuilder onExpiry(String... targets) {
    return fill(node.beginEdge(Edge.Kind.EXPIRY).to, targets);
  }

  /** Adds the {@code OTHERWISE} edge. */
  public GraphBuilder otherwise(String... targets) {
    return fill(node.beginEdge(Edge.Kind.OTHERWISE).to, targets);
  }

  /** Names the edge's targets. */
  public GraphBuilder to(String... targets) {
    return fill(node.to, targets);
  }

  /** Says that the edge does not {@linkplain Edge#yields yield}. */
  public GraphBuilder noResult() {
    node.yields = false;
    return this;
  }

  /** Names what the edge {@linkplain Edge#forgets forgets}. */
  public GraphBuilder forgets(String... names) {
    return fill(node.forgets, names);
  }

  /** Goes on with the list of the call before, where that is too long for one method. */
  public GraphBuilder and(String... more) {
    Collections.addAll(latestList, more);
    return this;
  }

  /** Sets an entry of {@link Budget#calls}. */
  public GraphBuilder mostCalls(String path, long most) {
    calls.put(path, most);
    return this;
  }

  /** Sets {@link Budget#waiting}, which is otherwise zero. */
  public GraphBuilder mostWaiting(Duration most) {
    waiting = most;
    return this;
  }

  /** Sets {@link Budget#longest}. */
  public GraphBuilder longestRun(Duration most) {
    longest = Optional.of(most);
    return this;
  }

  /** Returns the graph. */
  public Graph build() {
    List<GraphNode> built = new ArrayList<>();
    for (NodeDraft draft : nodes) {
      built.add(draft.build());
    }
    Edge start = origin.build().edges().get(0);
    return new Graph(name, start, built, inputSchema, new Budget(calls, waiting, longest));
  }

  private GraphBuilder fill(List<String> list, String[] items) {
    latestList = list;
    return and(items);
  }
}
