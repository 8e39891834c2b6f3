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
import org.jspecify.annotations.Nullable;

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

  // The parts of the latest edge, and of the latest read.
  final List<String> labels = new ArrayList<>();
  final List<String> to = new ArrayList<>();
  final List<String> forgets = new ArrayList<>();
  boolean yields;
  private Edge.@Nullable Kind edgeKind;
  final List<String> sources = new ArrayList<>();
  final List<String> spliced = new ArrayList<>();
  private Read.@Nullable Kind readKind;

  private final String name;
  private final List<Edge> edges = new ArrayList<>();
  private final List<Read> reads = new ArrayList<>();

  NodeDraft(String name) {
    this.name = name;
  }

  NodeDraft beginEdge(Edge.Kind kind) {
    endEdge();
    edgeKind = kind;
    yields = true;
    return this;
  }

  private void endEdge() {
    if (edgeKind != null) {
      edges.add(new Edge(name, edgeKind, labels, to, yields, forgets));
      edgeKind = null;
      labels.clear();
      to.clear();
      forgets.clear();
    }
  }

  NodeDraft beginRead(Read.Kind kind) {
    endRead();
    readKind = kind;
    return this;
  }

  private void endRead() {
    if (readKind != null) {
      reads.add(new Read(readKind, sources, spliced));
      readKind = null;
      sources.clear();
      spliced.clear();
    }
  }

  GraphNode build() {
    endEdge();
    endRead();
    return new GraphNode(
        name, edges, reads, traits, retry, timeout, delay, pause, loop, each, child, waitsFor);
  }
}
