package dev.sluice.spi;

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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The node that a {@link GraphBuilder} is filling in. */
final class NodeDraft {
  final Set<GraphNode.Trait> traits = new HashSet<>();
  final List<String> waitsFor = new ArrayList<>();
  Optional<RetryPolicy> retry = Optional.empty();
  Optional<Duration> timeout = Optional.empty();
  Optional<Duration> delay = Optional.empty();
  Optional<PausePolicy> pause = Optional.empty();
  Optional<LoopBound> loop = Optional.empty();
  Optional<EachPolicy> each = Optional.empty();
  Optional<Graph> child = Optional.empty();

  private final String name;
  private final List<EdgeDraft> edges = new ArrayList<>();
  private final List<ReadDraft> reads = new ArrayList<>();

  NodeDraft(String name) {
    this.name = name;
  }

  EdgeDraft addEdge(Edge.Kind kind) {
    edges.add(new EdgeDraft(kind));
    return latestEdge();
  }

  EdgeDraft latestEdge() {
    return edges.get(edges.size() - 1);
  }

  ReadDraft addRead(Read.Kind kind) {
    reads.add(new ReadDraft(kind));
    return latestRead();
  }

  ReadDraft latestRead() {
    return reads.get(reads.size() - 1);
  }

  GraphNode build() {
    List<Edge> out = new ArrayList<>();
    for (EdgeDraft edge : edges) {
      out.add(new Edge(name, edge.kind, edge.labels, edge.to, edge.yields, edge.forgets));
    }
    List<Read> in = new ArrayList<>();
    for (ReadDraft read : reads) {
      in.add(new Read(read.kind, read.sources, read.spliced));
    }
    return new GraphNode(
        name, out, in, traits, retry, timeout, delay, pause, loop, each, child, waitsFor);
  }

  static final class EdgeDraft {
    final Edge.Kind kind;
    final List<String> labels = new ArrayList<>();
    final List<String> to = new ArrayList<>();
    final List<String> forgets = new ArrayList<>();
    boolean yields = true;

    EdgeDraft(Edge.Kind kind) {
      this.kind = kind;
    }
  }

  static final class ReadDraft {
    final Read.Kind kind;
    final List<String> sources = new ArrayList<>();
    final List<String> spliced = new ArrayList<>();

    ReadDraft(Read.Kind kind) {
      this.kind = kind;
    }
  }
}
