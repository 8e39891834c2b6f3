package dev.sluice.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.sluice.graph.Budget;
import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.LoopBound;
import dev.sluice.graph.PausePolicy;
import dev.sluice.graph.Read;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.processor.binding.WorkflowBinding;
import dev.sluice.spi.GraphBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Writes the methods that state a graph to a {@link GraphBuilder}. */
final class GraphScript {
  static final String METHOD = "describe";

  private final Graph graph;
  private final WorkflowBinding binding;
  private final Chains script = new Chains("graph");

  private GraphScript(Graph graph, WorkflowBinding binding) {
    this.graph = graph;
    this.binding = binding;
  }

  static List<MethodSpec> methods(Graph graph, WorkflowBinding binding) {
    return new GraphScript(graph, binding).methods();
  }

  private List<CodeBlock> statements() {
    graph.inputSchema().ifPresent(schema -> script.call("inputSchema", Literals.parts(schema)));
    edge(graph.start());
    script.endStatement();
    graph.nodes().forEach(this::node);
    budget(graph.budget());
    return script.statements();
  }

  private List<MethodSpec> methods() {
    MethodSpec.Builder whole =
        MethodSpec.methodBuilder(METHOD)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(Graph.class)
            .addStatement("$1T graph = new $1T($2S)", GraphBuilder.class, graph.name());
    List<MethodSpec> methods = new ArrayList<>();
    List<List<CodeBlock>> parts = Split.intoMethods(statements(), Split::bytes);
    parts.get(0).forEach(whole::addCode);
    for (int i = 1; i < parts.size(); i++) {
      MethodSpec.Builder part =
          MethodSpec.methodBuilder(Names.part(METHOD + "Part", i))
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .addParameter(GraphBuilder.class, "graph");
      parts.get(i).forEach(part::addCode);
      methods.add(part.build());
      whole.addStatement("$N(graph)", methods.get(i - 1));
    }
    methods.add(0, whole.addStatement("return graph.build()").build());
    return methods;
  }

  private void node(GraphNode node) {
    script.call("node", Literals.string(node.name()));
    for (GraphNode.Trait trait : new TreeSet<>(node.traits())) {
      script.call("is", CodeBlock.of("$T.$L", GraphNode.Trait.class, trait.name()));
    }
    namesIfAny("waitsFor", node.waitsFor());
    node.reads().forEach(this::read);
    node.loop().ifPresent(this::loop);
    node.delay().ifPresent(delay -> script.call("delay", Literals.duration(delay)));
    node.each().ifPresent(this::each);
    node.retry().ifPresent(this::retry);
    node.timeout().ifPresent(timeout -> script.call("timeout", Literals.duration(timeout)));
    node.pause().ifPresent(this::pause);
    binding
        .node(node.name())
        .child()
        .ifPresent(child -> script.call("child", CodeBlock.of("$T.GRAPH", Names.flowOf(child))));
    node.edges().forEach(this::edge);
    mostCalls(node);
    script.endStatement();
  }

  private void read(Read read) {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$T.$L", Read.Kind.class, read.kind().name()));
    arguments.addAll(nodes(read.sources()));
    script.call("reads", arguments);
    namesIfAny("splicing", read.spliced());
  }

  private void loop(LoopBound loop) {
    script.call(
        "loop",
        loop.per()
            .map(per -> CodeBlock.of("$L, $S", loop.max(), per))
            .orElse(CodeBlock.of("$L", loop.max())));
  }

  private void each(EachPolicy each) {
    script.call(
        "each", CodeBlock.of("$L, /* fallback= */ $L", each.parallelism(), each.fallback()));
  }

  private void retry(RetryPolicy retry) {
    CodeBlock.Builder policy =
        CodeBlock.builder()
            .add("new $T($>$>\n", RetryPolicy.class)
            .add("$T.of($L),\n", List.class, CodeBlock.join(strings(retry.on()), ",$W"))
            .add("/* attempts= */ $L, ", retry.attempts())
            .add("/* delay= */ $L, ", Literals.duration(retry.delay()))
            .add("/* factor= */ $L,\n", retry.factor())
            .add("/* maxDelay= */ $L, ", Literals.duration(retry.maxDelay()))
            .add("/* jitter= */ $L,\n", retry.jitter())
            .add("/* delayFromException= */ $L, ", retry.delayFromException())
            .add("/* timeouts= */ $L, ", retry.timeouts())
            .add("/* overlap= */ $L)$<$<", retry.overlap());
    script.call("retry", policy.build());
  }

  private void pause(PausePolicy pause) {
    script.call("pause", Literals.parts(pause.schema()));
    pause.expires().ifPresent(after -> script.call("expires", Literals.duration(after)));
  }

  private void edge(Edge edge) {
    String method =
        switch (edge.kind()) {
          case NEXT -> edge.from().equals(Edge.START) ? "start" : "next";
          case ROUTE -> "route";
          case DEFAULT -> "byDefault";
          case ERROR -> "onError";
          case EXPIRY -> "onExpiry";
          case OTHERWISE -> "otherwise";
        };
    if (edge.kind() == Edge.Kind.ROUTE || edge.kind() == Edge.Kind.ERROR) {
      script.call(method, strings(edge.labels()));
      script.sameLine().call("to", nodes(edge.to()));
    } else {
      script.call(method, nodes(edge.to()));
    }
    if (!edge.yields()) {
      script.sameLine().call("noResult");
    }
    if (!edge.forgets().isEmpty()) {
      script.sameLine().call("forgets", nodes(edge.forgets()));
    }
  }

  private void mostCalls(GraphNode node) {
    if (graph.budget().calls().getOrDefault(node.name(), 1L) != 1) {
      mostCalls(node.name());
    }
    node.child()
        .ifPresent(
            child ->
                child
                    .budget()
                    .calls()
                    .keySet()
                    .forEach(path -> mostCalls(node.name() + "/" + path)));
  }

  private void mostCalls(String path) {
    long most = requireNonNull(graph.budget().calls().get(path));
    script.call("mostCalls", CodeBlock.of("$S, $L", path, Literals.number(most)));
  }

  private void budget(Budget budget) {
    if (!budget.waiting().isZero()) {
      script.call("mostWaiting", Literals.duration(budget.waiting()));
    }
    budget.longest().ifPresent(longest -> script.call("longestRun", Literals.duration(longest)));
    script.endStatement();
  }

  private void namesIfAny(String method, List<String> names) {
    if (!names.isEmpty()) {
      script.call(method, nodes(names));
    }
  }

  private static List<CodeBlock> nodes(List<String> names) {
    return names.stream().map(Literals::node).toList();
  }

  private static List<CodeBlock> strings(List<String> texts) {
    return texts.stream().map(Literals::string).toList();
  }
}
