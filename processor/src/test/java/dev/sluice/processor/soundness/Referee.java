package dev.sluice.processor.soundness;

import dev.sluice.Run;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.Read;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.soundness.Violation.Promise;
import dev.sluice.scheduler.Observer;
import dev.sluice.scheduler.Output;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Watches one run, and throws as soon as it breaks a promise. */
final class Referee extends Observer {
  private static final int MOST_BYPASSES = 5_000;

  private final Graph graph;
  private final ValueFlow foreseen;
  private final Rounds rounds;
  private final Map<Token, List<Object>> readsInOtherOrders;
  private final Map<String, Long> calls = new HashMap<>();
  private final Map<String, Integer> lastVisit = new HashMap<>();
  private final Set<String> visitedInPass = new HashSet<>();
  private final Set<Token> stale = new HashSet<>();
  private final Map<String, Token> latest = new HashMap<>();
  private boolean cancelled;
  private int results;
  private int bypasses;

  /**
   * Prepares to watch.
   *
   * @param readsInOtherOrders what each visit read when the same run went in other orders
   */
  Referee(
      Graph graph, ValueFlow foreseen, Rounds rounds, Map<Token, List<Object>> readsInOtherOrders) {
    this.graph = graph;
    this.foreseen = foreseen;
    this.rounds = rounds;
    this.readsInOtherOrders = readsInOtherOrders;
  }

  @Override
  public void delayed(Visit visit, Duration delay) {
    admitted(visit);
  }

  @Override
  public void started(Visit visit) {
    admitted(visit);
    String name = visit.node().path();
    Violation.unless(
        calls.merge(name, 1L, Long::sum) <= graph.budget().calls().get(name),
        Promise.WITHIN_BUDGET,
        "calls of " + name);
    checkValue(visit);
    checkReads(visit);
  }

  private void admitted(Visit visit) {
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
      cancelled = true;
      results = 0;
    }
  }

  private void checkValue(Visit visit) {
    Object value = visit.value();
    if (value != null && !visit.node().declared().is(GraphNode.Trait.JOIN)) {
      checkForeseen(value, visit.node().path());
    }
  }

  private void checkForeseen(Object value, String target) {
    String from = value instanceof Token token ? token.node() : value.toString();
    Violation.unless(
        foreseen.into(target).stream().anyMatch(arrival -> arrival.from().equals(from)),
        Promise.ONLY_FORESEEN_VALUES,
        from + " into " + target);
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
    // Who wins at a cancelling node is meant to depend on the order.
    if (!cancelled) {
      List<Object> before =
          readsInOtherOrders.putIfAbsent(new Token(node.name(), visit.number()), seen);
      if (before != null && !before.equals(seen)) {
        throw new Violation(
            Promise.NO_RACY_READ, node.name() + " read " + before + ", then " + seen);
      }
    }
  }

  @Override
  public void succeeded(Visit visit, Object output) {
    latest.put(visit.node().path(), (Token) output);
    Edge first = visit.node().declared().edges().get(0);
    if (first.kind() == Edge.Kind.NEXT) {
      left(visit.node().declared(), first.to());
    }
  }

  @Override
  public void routed(Visit visit, Verdicts.Choice choice, List<String> to) {
    left(visit.node().declared(), to);
  }

  private void left(GraphNode node, List<String> to) {
    if (to.contains(Edge.END) && node.edges().get(0).yields()) {
      Violation.unless(++results == 1, Promise.ONE_RESULT, "a second result at " + node.name());
    }
    rounds.between(node, to).stream().map(latest::get).filter(Objects::nonNull).forEach(stale::add);
  }

  @Override
  public void loopLimitReached(Visit visit, int max) {
    // A cycle of these alone asks for no effect, so the scheduler would never return.
    Violation.unless(++bypasses < MOST_BYPASSES, Promise.ENDS, "still turned away");
    GraphNode node = visit.node().declared();
    arrived(node);
    visitedInPass.clear();
    if (node.edges().get(node.edges().size() - 1).to().contains(Edge.END)
        && visit.value() instanceof Token token
        && graph.node(token.node()).edges().get(0).yields()) {
      Violation.unless(++results == 1, Promise.ONE_RESULT, "a second result at " + node.name());
    }
  }

  void finished(Scheduler scheduler, Duration elapsed, boolean onlyWaits) {
    Duration allowed =
        onlyWaits ? graph.budget().waiting() : graph.budget().longest().orElse(elapsed);
    Violation.unless(
        elapsed.compareTo(allowed) <= 0, Promise.WITHIN_BUDGET, elapsed + " of " + allowed);
    if (scheduler.result() != null) {
      checkForeseen(scheduler.result(), Edge.END);
    } else if (scheduler.status() == Run.Status.COMPLETED) {
      Violation.unless(foreseen.results().isEmpty(), Promise.ONE_RESULT, "no result");
    }
  }
}
