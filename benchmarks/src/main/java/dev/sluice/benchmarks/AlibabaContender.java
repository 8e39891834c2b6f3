package dev.sluice.benchmarks;

import static com.alibaba.cloud.ai.graph.StateGraph.END;
import static com.alibaba.cloud.ai.graph.StateGraph.START;
import static com.alibaba.cloud.ai.graph.action.AsyncEdgeAction.edge_async;
import static com.alibaba.cloud.ai.graph.action.AsyncNodeAction.node_async;

import com.alibaba.cloud.ai.graph.CompileConfig;
import com.alibaba.cloud.ai.graph.CompiledGraph;
import com.alibaba.cloud.ai.graph.KeyStrategy;
import com.alibaba.cloud.ai.graph.OverAllState;
import com.alibaba.cloud.ai.graph.RunnableConfig;
import com.alibaba.cloud.ai.graph.StateGraph;
import com.alibaba.cloud.ai.graph.action.AsyncNodeAction;
import com.alibaba.cloud.ai.graph.checkpoint.config.SaverConfig;
import com.alibaba.cloud.ai.graph.exception.GraphStateException;
import com.alibaba.cloud.ai.graph.serializer.StateSerializer;
import com.alibaba.cloud.ai.graph.serializer.std.SpringAIStateSerializer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Spring AI Alibaba's graph with shallow copies of its state, and a saver only where it pauses. */
final class AlibabaContender implements Contender {
  private static final String VALUE = "value";

  private final ExecutorService branches = Executors.newCachedThreadPool();

  @Override
  public IntUnaryOperator chain(int length) {
    List<String> names = IntStream.range(0, length).mapToObj(n -> "n" + n).toList();
    return invoking(
        graph -> {
          String last = START;
          for (String name : names) {
            graph
                .addNode(name, writing(VALUE, state -> read(state, VALUE) + 1))
                .addEdge(last, name);
            last = name;
          }
          graph.addEdge(last, END);
        });
  }

  @Override
  public IntUnaryOperator loop() {
    return invoking(
        graph -> {
          graph
              .addNode("add", writing(VALUE, state -> read(state, VALUE) + 1))
              .addEdge(START, "add");
          graph.addConditionalEdges(
              "add",
              edge_async(state -> read(state, VALUE) < LOOP_END ? "add" : END),
              Map.of("add", "add", END, END));
        });
  }

  @Override
  public IntUnaryOperator pauseAndReply() {
    CompiledGraph asking =
        compile(
            CompileConfig.builder().interruptAfter("ask").releaseThread(true),
            graph -> {
              graph.addNode("ask", node_async(state -> Map.of("question", "how many more?")));
              graph.addNode(
                  "add", writing(VALUE, state -> read(state, VALUE) + read(state, "reply")));
              graph.addEdge(START, "ask").addEdge("ask", "add").addEdge("add", END);
            });
    AtomicLong ids = new AtomicLong();
    return input -> {
      RunnableConfig run =
          RunnableConfig.builder().threadId(Long.toString(ids.incrementAndGet())).build();
      asking.invoke(Map.of(VALUE, input), run);
      return read(asking.invoke(Map.of("reply", REPLY), run.withResume()).orElseThrow(), VALUE);
    };
  }

  @Override
  public IntUnaryOperator fanOut(int width) {
    List<String> parts = IntStream.range(0, width).mapToObj(n -> "part" + n).toList();
    return invoking(
        graph -> {
          for (int n = 0; n < width; n++) {
            int index = n;
            graph.addNode(parts.get(n), writing(parts.get(n), state -> read(state, VALUE) + index));
          }
          graph.addNode(
              "sum",
              writing(VALUE, state -> parts.stream().mapToInt(part -> read(state, part)).sum()));
          graph.addEdge(START, parts).addEdge(parts, "sum").addEdge("sum", END);
        });
  }

  @Override
  public UnaryOperator<List<Integer>> each() {
    throw new UnsupportedOperationException("its branches are named when its graph is built");
  }

  @Override
  public void close() {
    branches.shutdown();
  }

  private IntUnaryOperator invoking(Definition definition) {
    CompiledGraph graph =
        compile(CompileConfig.builder().saverConfig(SaverConfig.builder().build()), definition);
    RunnableConfig run = RunnableConfig.builder().defaultParallelExecutor(branches).build();
    return input -> read(graph.invoke(Map.of(VALUE, input), run).orElseThrow(), VALUE);
  }

  private static CompiledGraph compile(CompileConfig.Builder config, Definition definition) {
    StateSerializer shallow =
        new SpringAIStateSerializer() {
          @Override
          public OverAllState cloneObject(OverAllState copiedAlready) {
            return copiedAlready;
          }
        };
    try {
      StateGraph graph =
          new StateGraph(() -> new HashMap<>(Map.of(VALUE, KeyStrategy.REPLACE)), shallow);
      definition.addTo(graph);
      return graph.compile(config.recursionLimit(3 * LOOP_END).build());
    } catch (GraphStateException e) {
      throw new IllegalStateException(e);
    }
  }

  private static AsyncNodeAction writing(String key, ToIntFunction<OverAllState> value) {
    return node_async(state -> Map.of(key, value.applyAsInt(state)));
  }

  private static int read(OverAllState state, String key) {
    return state.<Integer>value(key).orElseThrow();
  }

  private interface Definition {
    void addTo(StateGraph graph) throws GraphStateException;
  }
}
