package dev.sluice.processor.soundness;

import dev.sluice.Failure;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.Read;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.soundness.Violation.Promise;
import dev.sluice.scheduler.Frame;
import dev.sluice.scheduler.Output;
import dev.sluice.scheduler.Visit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Holds the branches of one workflow, the run's own or a child, to what its checks promise. */
final class Referee {
  private static final int MOST_BYPASSES = 5_000;

  private final Graph graph;
  private final String prefix;
  private final Object input;
  private final ValueFlow foreseen;
  private final Rounds rounds;
  private final Map<String, Integer> lastVisit = new HashMap<>();
  private final Set<String> visitedInPass = new HashSet<>();
  private final Set<Token> stale = new HashSet<>();
  private final Map<String, Token> latest = new HashMap<>();
  private int results;
  private int bypasses;

  Referee(Frame frame, ValueFlow foreseen, Rounds rounds) {
    this.graph = frame.plan.graph();
    this.prefix = frame.owner == null ? "" : frame.owner.node().path() + "/";
    this.input = frame.owner == null ? Token.INPUT : frame.owner.value();
    this.foreseen = foreseen;
    this.rounds = rounds;
  }

  void started(Visit visit) {
    admitted(visit);
    GraphNode node = visit.node().declared();
    if (visit.value() != null && !node.is(GraphNode.Trait.JOIN)) {
      checkForeseen(visit.value(), node.name());
    }
    checkReads(visit);
  }

  void admitted(Visit visit) {
    GraphNode node = visit.node().declared();
    if (Objects.equals(lastVisit.put(node.name(), visit.number()), visit.number())) {
      return;
    }
    arrived(node);
    // Every cycle passes a loop node, so nothing may repeat until a branch has come to one.
    if (node.loop().isPresent()) {
      visitedInPass.clear();
    } else {
      Violation.unless(visitedInPass.add(node.name()), Promise.ONCE_IN_A_PASS, node.name());
    }
  }

  private void arrived(GraphNode node) {
    if (node.is(GraphNode.Trait.CANCELS_OTHERS)) {

      results = 0;
    }
  }

  private void checkForeseen(Object value, String target) {
    String from = origin(value);
    Violation.unless(
        foreseen.into(target).stream()
            .map(ValueFlow.Arrival::from)
            .anyMatch(node -> node.equals(Edge.START) ? value.equals(input) : node.equals(from)),
        Promise.ONLY_FORESEEN_VALUES,
        value + " into " + target);
  }

  /** Returns the node that gave an output, a failure or a question, perhaps through its child. */
  private String origin(Object value) {
    String path =
        value instanceof Token token
            ? token.node()
            : value instanceof Failure failure ? failure.node() : value.toString();
    return path.startsWith(prefix) ? path.substring(prefix.length()).split("/", -1)[0] : Edge.START;
  }

  static List<Object> readsOf(Visit visit) {
    return Arrays.stream(visit.reads())
        .map(
            value ->
                value instanceof List<?> history
                    ? history.stream().map(output -> ((Output) output).value()).toList()
                    : value)
        .toList();
  }

  private void checkReads(Visit visit) {
    GraphNode node = visit.node().declared();
    List<Object> seen = readsOf(visit);
    for (int i = 0; i < seen.size(); i++) {
      Read read = node.reads().get(i);
      String what = node.name() + " reads " + read.sources();
      Violation.unless(!Visit.MISSING.equals(seen.get(i)), Promise.NO_ABSENT_READ, what);
      Violation.unless(
          !(seen.get(i) instanceof Token token && stale.contains(token)),
          Promise.NO_STALE_READ,
          what);
    }
  }

  void succeeded(Visit visit, Token output) {
    GraphNode node = visit.node().declared();
    latest.put(node.name(), output);
    if (node.edges().get(0).kind() == Edge.Kind.NEXT) {
      left(node, node.edges().get(0).to());
    }
  }

  void left(GraphNode node, List<String> to) {
    if (to.contains(Edge.END) && node.edges().get(0).yields()) {
      Violation.unless(++results == 1, Promise.ONE_RESULT, "a second result at " + node.name());
    }
    rounds.between(node, to).stream().map(latest::get).filter(Objects::nonNull).forEach(stale::add);
  }

  void turnedAway(Visit visit) {
    // A cycle of these alone asks for no effect, so the scheduler would never return.
    Violation.unless(++bypasses < MOST_BYPASSES, Promise.ENDS, "still turned away");
    GraphNode node = visit.node().declared();
    arrived(node);
    visitedInPass.clear();
    if (node.edges().get(node.edges().size() - 1).to().contains(Edge.END)
        && visit.value() instanceof Token token
        && graph.node(origin(token)).edges().get(0).yields()) {
      Violation.unless(++results == 1, Promise.ONE_RESULT, "a second result at " + node.name());
    }
  }

  void completed(Object result) {
    if (result != null) {
      checkForeseen(result, Edge.END);
    } else {
      Violation.unless(foreseen.results().isEmpty(), Promise.ONE_RESULT, "no result");
    }
  }
}
