package dev.sluice.processor.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.graph.Budget;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.graph.LoopBound;
import dev.sluice.graph.Read;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.lower.Lowering;
import dev.sluice.processor.soundness.Violation.Promise;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundnessTest {
  private static final int GRAPHS = Integer.getInteger("sluice.graphs", 3_000);
  private static final long FIRST_SEED = Long.getLong("sluice.seed", 0);
  private static final int MOST_DRAWS_TO_CATCH = 20_000;

  @Test
  void everyAcceptedWorkflowKeepsEveryPromise() {
    Map<String, Integer> tally = new TreeMap<>();
    List<String> faults = new ArrayList<>();
    int accepted = 0;
    long seed = FIRST_SEED;
    while (accepted < GRAPHS) {
      Optional<Trial> trial = Trial.draw(seed++, error -> false);
      if (trial.isPresent()) {
        accepted++;
        Graph graph = Lowering.of(trial.get().analysis());
        features(graph).forEach(feature -> tally.merge(feature, 1, Integer::sum));
        try {
          trial.get().run(graph).forEach(status -> tally.merge("runs " + status, 1, Integer::sum));
        } catch (Violation | RuntimeException fault) {
          faults.add("seed " + trial.get().seed() + ": " + fault + "\n" + trial.get().text());
        }
      }
    }
    System.out.println(
        "Accepted " + accepted + " of " + (seed - FIRST_SEED) + " workflows: " + tally);

    assertThat(faults).isEmpty();
    assertThat(tally.get("join and loop")).isGreaterThan(GRAPHS / 3);
    assertThat(tally.get("join in a loop")).isGreaterThan(GRAPHS / 6);
    assertThat(tally.get("runs COMPLETED")).isGreaterThan(tally.get("runs FAILED"));
    for (String feature :
        List.of(
            "cancel", "collection", "each", "subflow", "per", "ERROR", "EXPIRY", "join reads")) {
      assertThat(tally.get(feature)).as(feature).isGreaterThan(GRAPHS / 20);
    }
  }

  private static Set<String> features(Graph graph) {
    Set<String> features = new HashSet<>();
    for (GraphNode node : graph.nodes()) {
      Map.of(
              "cancel",
              node.is(Trait.CANCELS_OTHERS),
              "collection",
              node.is(Trait.MANY_LABELS),
              "each",
              node.each().isPresent(),
              "subflow",
              node.child().isPresent(),
              "per",
              node.loop().flatMap(LoopBound::per).isPresent(),
              "join and loop",
              node.waitsFor().size() > 1
                  && graph.nodes().stream().anyMatch(other -> other.loop().isPresent()),
              "join in a loop",
              node.waitsFor().size() > 1
                  && graph.budget().calls().get(node.name())
                      > node.retry().map(RetryPolicy::attempts).orElse(1),
              "join reads",
              node.reads().stream()
                  .anyMatch(
                      read ->
                          read.kind() == Read.Kind.LATEST
                              && node.waitsFor().containsAll(read.sources())))
          .forEach(
              (feature, present) -> {
                if (present) {
                  features.add(feature);
                }
              });
      node.edges().stream()
          .map(Edge::kind)
          .filter(kind -> kind == Edge.Kind.ERROR || kind == Edge.Kind.EXPIRY)
          .forEach(kind -> features.add(kind.name()));
    }
    return features;
  }

  @ParameterizedTest
  @CsvSource({
    "UNBOUNDED_LOOP, ENDS",
    "MISSING_RESULT, ONE_RESULT",
    "TWO_RESULTS, ONE_RESULT",
    "MISSING_JOIN, ONCE_IN_A_PASS",
    "ESCAPING_BRANCH, ONE_RESULT",
    "JOIN_DEADLOCK, NO_DEADLOCK",
    "RACY_READ, NO_RACY_READ",
    "MAYBE_ABSENT, NO_ABSENT_READ"
  })
  void withoutOneCheckSomeRunBreaksItsPromise(Code check, Promise promise) {
    assertCaught(promise, error -> error.code() == check, graph -> graph);
  }

  @Test
  void aForkThatForgetsNothingShowsStaleOutputs() {
    assertCaught(Promise.NO_STALE_READ, error -> false, SoundnessTest::withoutForgetting);
  }

  @Test
  void aBudgetThatIsOneCallShortIsExceeded() {
    assertCaught(
        Promise.WITHIN_BUDGET,
        error -> false,
        graph -> {
          Map<String, Long> calls = new HashMap<>(graph.budget().calls());
          calls.replaceAll((node, most) -> most > 3 ? most - 1 : most);
          Budget budget = new Budget(calls, graph.budget().waiting(), graph.budget().longest());
          return new Graph(graph.name(), graph.start(), graph.nodes(), graph.inputSchema(), budget);
        });
  }

  private static Graph withoutForgetting(Graph graph) {
    List<GraphNode> nodes =
        graph.nodes().stream()
            .map(
                node ->
                    new GraphNode(
                        node.name(),
                        node.edges().stream()
                            .map(
                                edge ->
                                    new Edge(
                                        edge.from(),
                                        edge.kind(),
                                        edge.labels(),
                                        edge.to(),
                                        edge.yields(),
                                        List.of()))
                            .toList(),
                        node.reads(),
                        node.traits(),
                        node.retry(),
                        node.timeout(),
                        node.delay(),
                        node.pause(),
                        node.loop(),
                        node.each(),
                        node.child(),
                        node.waitsFor()))
            .toList();
    return new Graph(graph.name(), graph.start(), nodes, graph.inputSchema(), graph.budget());
  }

  private static void assertCaught(
      Promise promise, Predicate<Diagnostic> ignored, UnaryOperator<Graph> weaken) {
    Set<Promise> broken = EnumSet.noneOf(Promise.class);
    for (int seed = 0; seed < MOST_DRAWS_TO_CATCH && !broken.contains(promise); seed++) {
      try {
        Trial.draw(seed, ignored)
            .ifPresent(trial -> trial.run(weaken.apply(Lowering.of(trial.analysis()))));
      } catch (Violation violation) {
        broken.add(violation.promise);
      }
    }
    assertThat(broken).contains(promise);
  }
}
