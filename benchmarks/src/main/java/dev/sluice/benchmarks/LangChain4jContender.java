package dev.sluice.benchmarks;

import static dev.langchain4j.agentic.AgenticServices.agentAction;

import dev.langchain4j.agentic.Agent;
import dev.langchain4j.agentic.AgenticServices;
import dev.langchain4j.agentic.UntypedAgent;
import dev.langchain4j.agentic.internal.SuspendedResponse;
import dev.langchain4j.agentic.scope.AgenticScope;
import dev.langchain4j.agentic.scope.AgenticScopeAccess;
import dev.langchain4j.agentic.scope.ResultWithAgenticScope;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.V;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** langchain4j-agentic with agents that are plain code, and no listener or store. */
public final class LangChain4jContender implements Contender {
  private static final String VALUE = "value";

  private final ExecutorService branches = Executors.newCachedThreadPool();
  private final ExecutorService items = Executors.newFixedThreadPool(PARALLELISM);

  @Override
  public IntUnaryOperator chain(int length) {
    return invoking(
        AgenticServices.sequenceBuilder()
            .subAgents(agents(length, n -> addOne()))
            .outputKey(VALUE)
            .build());
  }

  @Override
  public IntUnaryOperator loop() {
    return invoking(
        AgenticServices.loopBuilder()
            .subAgents(addOne())
            .maxIterations(LOOP_END)
            .exitCondition(scope -> read(scope, VALUE) >= LOOP_END)
            .outputKey(VALUE)
            .build());
  }

  /** A run needs a memory id to be taken up again after it is suspended. */
  public interface Asking extends AgenticScopeAccess {
    @Agent
    ResultWithAgenticScope<Integer> run(@MemoryId long id, @V(VALUE) Integer input);
  }

  @Override
  public IntUnaryOperator pauseAndReply() {
    Asking asking =
        AgenticServices.sequenceBuilder(Asking.class)
            .subAgents(
                AgenticServices.humanInTheLoopBuilder()
                    .responseProvider(scope -> new SuspendedResponse<Integer>("how many more?"))
                    .outputKey("reply")
                    .build(),
                agentAction(
                    scope -> scope.writeState(VALUE, read(scope, VALUE) + read(scope, "reply"))))
            .outputKey(VALUE)
            .build();
    AtomicLong ids = new AtomicLong();
    return input -> {
      long id = ids.incrementAndGet();
      int result = asking.run(id, input).completePendingResponse(REPLY).result();
      asking.evictAgenticScope(id);
      return result;
    };
  }

  @Override
  public IntUnaryOperator fanOut(int width) {
    List<String> keys = IntStream.range(0, width).mapToObj(n -> "part" + n).toList();
    IntFunction<Object> branch =
        n -> agentAction(scope -> scope.writeState(keys.get(n), read(scope, VALUE) + n));
    return invoking(
        AgenticServices.parallelBuilder()
            .subAgents(agents(width, branch))
            .executor(branches)
            .output(scope -> keys.stream().mapToInt(key -> read(scope, key)).sum())
            .build());
  }

  /** The agent that is mapped over the items. */
  public static final class Twice {
    @Agent(outputKey = "doubled")
    public int twice(@V("item") int item) {
      return 2 * item;
    }
  }

  /** The mapping as a whole. */
  public interface Doubling {
    @Agent
    List<Integer> run(@V("items") List<Integer> items);
  }

  @Override
  public UnaryOperator<List<Integer>> each() {
    return AgenticServices.parallelMapperBuilder(Doubling.class)
            .subAgents(new Twice())
            .itemsProvider("items")
            .executor(items)
            .build()
        ::run;
  }

  @Override
  public void close() {
    branches.shutdown();
    items.shutdown();
  }

  private static Object addOne() {
    return agentAction(scope -> scope.writeState(VALUE, read(scope, VALUE) + 1));
  }

  private static Object[] agents(int count, IntFunction<Object> agent) {
    return IntStream.range(0, count).mapToObj(agent).toArray();
  }

  private static int read(AgenticScope scope, String key) {
    return (Integer) scope.readState(key);
  }

  private static IntUnaryOperator invoking(UntypedAgent agent) {
    return input -> (Integer) agent.invoke(Map.of(VALUE, input));
  }
}
