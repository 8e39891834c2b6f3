package dev.sluice.processor.lower;

import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.LoopBound;
import dev.sluice.graph.PausePolicy;
import dev.sluice.graph.Read;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Exit;
import dev.sluice.processor.analysis.Joins;
import dev.sluice.processor.analysis.Passes;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.RetrySpec;
import dev.sluice.processor.model.RouterSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Builds the runtime's graph. */
public final class Lowering {
  private final Analysis analysis;
  private final Topology topology;
  private final Joins joins;
  private final Passes passes;
  private final Set<String> readByFrom;

  private Lowering(Analysis analysis) {
    this.analysis = analysis;
    topology = analysis.topology();
    joins = analysis.findJoins();
    passes = analysis.findPasses(joins);
    readByFrom =
        analysis.model().nodes().stream()
            .flatMap(node -> node.reads().stream())
            .filter(read -> read.kind() != Read.Kind.HISTORY)
            .flatMap(read -> read.sources().stream().map(Located::value))
            .collect(Collectors.toSet());
  }

  /** Returns the graph of a workflow that has no errors. */
  public static Graph of(Analysis analysis) {
    Lowering lowering = new Lowering(analysis);
    return new Graph(
        analysis.model().name(),
        lowering.edge(lowering.topology.exits(Topology.START).get(0)),
        lowering.topology.numbers().mapToObj(lowering::node).toList(),
        analysis.model().inputSchema(),
        Budgets.of(analysis));
  }

  private GraphNode node(int number) {
    NodeModel node = topology.node(number);
    Set<GraphNode.Trait> traits = new HashSet<>(node.traits().keySet());
    if (node.router().filter(RouterSpec::manyLabels).isPresent()) {
      traits.add(GraphNode.Trait.MANY_LABELS);
    }
    return new GraphNode(
        node.name(),
        topology.exits(number).stream().map(this::edge).toList(),
        node.reads().stream()
            .map(read -> new Read(read.kind(), Located.values(read.sources()), read.spliced()))
            .toList(),
        traits,
        node.retry().map(RetrySpec::policy),
        node.timeout().map(Located::value),
        node.delay().map(Located::value),
        node.pause()
            .map(pause -> new PausePolicy(pause.schema(), pause.expires().map(Located::value))),
        node.loop()
            .map(loop -> new LoopBound(loop.max().value(), loop.perNode().map(Located::value))),
        node.each()
            .map(each -> new EachPolicy(each.parallelism().value(), each.fallback().isPresent())),
        node.child(),
        joins.awaitedBy(number).mapToObj(topology::name).toList());
  }

  private Edge edge(Exit exit) {
    return new Edge(
        topology.name(exit.from()),
        exit.kind(),
        exit.kind() == Edge.Kind.DEFAULT ? List.of() : Located.values(exit.link().labels()),
        exit.link().targetNames(),
        analysis.values().yields(exit),
        passes.forgottenBy(exit).mapToObj(topology::name).filter(readByFrom::contains).toList());
  }
}
