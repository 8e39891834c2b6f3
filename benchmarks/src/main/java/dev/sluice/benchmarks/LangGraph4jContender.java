package dev.sluice.benchmarks;

import static org.bsc.langgraph4j.GraphDefinition.END;
import static org.bsc.langgraph4j.GraphDefinition.START;
import static org.bsc.langgraph4j.action.AsyncEdgeAction.edge_async;
import static org.bsc.langgraph4j.action.AsyncNodeAction.node_async;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bsc.langgraph4j.CompileConfig;
import org.bsc.langgraph4j.CompiledGraph;
import org.bsc.langgraph4j.GraphInput;
import org.bsc.langgraph4j.GraphStateException;
import org.bsc.langgraph4j.RunnableConfig;
import org.bsc.langgraph4j.StateGraph;
import org.bsc.langgraph4j.action.AsyncNodeAction;
import org.bsc.langgraph4j.checkpoint.MemorySaver;
import org.bsc.langgraph4j.serializer.std.ObjectStreamStateSerializer;
import org.bsc.langgraph4j.state.AgentState;

/** LangGraph4j with shallow copies of its state, and a checkpoint saver only where it pauses. */
final class LangGraph4jContender implements Contender {
  private static final String VALUE = "value";

  private final ExecutorService branches = Executors.newCachedThreadPool();

  @Override
  public IntUnaryOperator chain(int length) {
    Definition chain =
        graph -> {
          for (int n = 0; n < length; n++) {
            graph.addNode("n" + n, addOne()).addEdge(n == 0 ? START : "n" + (n - 1), "n" + n);
          }
          graph.addEdge("n" + (length - 1), END);
        };
    return invoking(compile(chain, CompileConfig.builder()), RunnableConfig.builder().build());
  }

  @Override
  public IntUnaryOperator loop() {
    Definition loop =
        graph ->
            graph
                .addNode("add", addOne())
                .addEdge(START, "add")
                .addConditionalEdges(
                    "add",
                    edge_async(state -> read(state, VALUE) >= LOOP_END ? "done" : "again"),
                    Map.of("done", END, "again", "add"));
    return invoking(compile(loop, CompileConfig.builder()), RunnableConfig.builder().build());
  }

  @Override
  public IntUnaryOperator pauseAndReply() {
    CompiledGraph<AgentState> asking =
        compile(
            graph ->
                graph
                    .addNode("ask", node_async(state -> Map.of("question", "how many more?")))
                    .addNode(
                        "add", writing(VALUE, state -> read(state, VALUE) + read(state, "reply")))
                    .addEdge(START, "ask")
                    .addEdge("ask", "add")
                    .addEdge("add", END),
            CompileConfig.builder()
                .checkpointSaver(new MemorySaver())
                .interruptAfter("ask")
                .releaseThread(true));
    AtomicLong ids = new AtomicLong();
    return input -> {
      RunnableConfig run = RunnableConfig.builder().threadId("run" + ids.incrementAndGet()).build();
      asking.invoke(Map.of(VALUE, input), run);
      return read(
          asking.invoke(GraphInput.resume(Map.of("reply", REPLY)), run).orElseThrow(), VALUE);
    };
  }

  @Override
  public IntUnaryOperator fanOut(int width) {
    List<String> keys = IntStream.range(0, width).mapToObj(n -> "part" + n).toList();
    Definition fanOut =
        graph -> {
          graph.addNode(
              "sum",
              writing(VALUE, state -> keys.stream().mapToInt(key -> read(state, key)).sum()));
          for (String key : keys) {
            int index = keys.indexOf(key);
            graph.addNode(key, writing(key, state -> read(state, VALUE) + index));
            graph.addEdge(START, key).addEdge(key, "sum");
          }
          graph.addEdge("sum", END);
        };
    return invoking(
        compile(fanOut, CompileConfig.builder()),
        RunnableConfig.builder().addParallelNodeExecutor(START, branches).build());
  }

  @Override
  public UnaryOperator<List<Integer>> each() {
    throw new UnsupportedOperationException(
        "LangGraph4j's branches are fixed when its graph is built");
  }

  @Override
  public void close() {
    branches.shutdown();
  }

  private interface Definition {
    void addTo(StateGraph<AgentState> graph) throws GraphStateException;
  }

  /** By default the state is copied at every step by Java serialization, which is far slower. */
  private static final class ShallowCopies extends ObjectStreamStateSerializer<AgentState> {
    ShallowCopies() {
      super(AgentState::new);
    }

    @Override
    public AgentState cloneObject(AgentState state) {
      // The constructor has already copied the map.
      return state;
    }
  }

  private static CompiledGraph<AgentState> compile(
      Definition definition, CompileConfig.Builder config) {
    try {
      StateGraph<AgentState> graph = new StateGraph<>(new ShallowCopies());
      definition.addTo(graph);
      return graph.compile(config.recursionLimit(2 * LOOP_END).build());
    } catch (GraphStateException e) {
      throw new IllegalStateException(e);
    }
  }

  private static AsyncNodeAction<AgentState> addOne() {
    return writing(VALUE, state -> read(state, VALUE) + 1);
  }

  private static AsyncNodeAction<AgentState> writing(String key, ToIntFunction<AgentState> value) {
    return node_async(state -> Map.of(key, value.applyAsInt(state)));
  }

  private static int read(AgentState state, String key) {
    return state.<Integer>value(key).orElseThrow();
  }

  private static IntUnaryOperator invoking(CompiledGraph<AgentState> graph, RunnableConfig config) {
    return input -> read(graph.invoke(Map.of(VALUE, input), config).orElseThrow(), VALUE);
  }
}
