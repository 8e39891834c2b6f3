package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Exit;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.analysis.ValueFlow.Trip;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Output;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Where any path ends with a value, every path ends with one or fails. */
final class MissingResults {
  private final Topology topology;
  private final ValueFlow values;
  private final Map<Integer, List<Trip>> tripsByExit;

  /** The nodes from which a run can end with no result. */
  private final BitSet barren = new BitSet();

  private MissingResults(Analysis analysis) {
    topology = analysis.topology();
    values = analysis.values();
    tripsByExit = values.trips().stream().collect(Collectors.groupingBy(trip -> trip.exit().id()));
  }

  static void check(Analysis analysis, Report report) {
    if (!analysis.values().results().isEmpty()) {
      MissingResults check = new MissingResults(analysis);
      check.findBarren();
      check.blame().forEach(trip -> check.report(trip, report));
    }
  }

  private void findBarren() {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int node = barren.previousClearBit(topology.size() - 1);
          node >= 0;
          node = barren.previousClearBit(node - 1)) {
        if (topology.exits(node).stream().anyMatch(this::isBarren)) {
          barren.set(node);
          changed = true;
        }
      }
    }
  }

  private List<Trip> trips(Exit exit) {
    return tripsByExit.getOrDefault(exit.id(), List.of());
  }

  private boolean isBarren(Exit exit) {
    return !trips(exit).isEmpty()
        && trips(exit).stream()
            .allMatch(trip -> endsEmpty(trip) || trip.nodes().stream().anyMatch(barren::get));
  }

  private boolean endsEmpty(Trip trip) {
    boolean unknown =
        trip.exit().followsSuccess()
            && topology.node(trip.exit().from()).output() == Output.UNKNOWN;
    return trip.end().isPresent() && !values.endsWithValue(trip) && !unknown;
  }

  /** Returns one trip for each end that leaves a run without its result. */
  private Collection<Trip> blame() {
    Deque<Trip> pending = new ArrayDeque<>(suspects(Topology.START));
    // Cancelling discards any result so far, even where a loop bound then turns the branch away.
    for (Trip trip : values.trips()) {
      List<Integer> rest =
          trip.nodes().stream().dropWhile(node -> !topology.cancels(node)).toList();
      if (!rest.isEmpty()) {
        pending.add(new Trip(trip.exit(), rest, trip.end()));
      }
    }
    BitSet seen = new BitSet();
    Map<Integer, Trip> ends = new TreeMap<>();
    while (!pending.isEmpty()) {
      Trip trip = pending.remove();
      trip.end().filter(end -> endsEmpty(trip)).ifPresent(end -> ends.putIfAbsent(end.id(), trip));
      for (int node : trip.nodes()) {
        if (!seen.get(node)) {
          seen.set(node);
          pending.addAll(suspects(node));
        }
      }
    }
    return ends.values();
  }

  private List<Trip> suspects(int node) {
    return topology.exits(node).stream()
        .filter(this::isBarren)
        .flatMap(exit -> mainBranches(trips(exit)).stream())
        .toList();
  }

  /** Leaves out the side branches of a fork, which were never meant to bring the result. */
  private List<Trip> mainBranches(List<Trip> branches) {
    List<Trip> main =
        branches.size() < 2 ? branches : branches.stream().filter(this::canBringResult).toList();
    return main.isEmpty() ? branches : main;
  }

  private boolean canBringResult(Trip trip) {
    BitSet ahead = new BitSet();
    trip.nodes().forEach(ahead::set);
    ahead.or(topology.graph().after(ahead, node -> true));
    return values.results().stream().anyMatch(result -> ahead.get(topology.number(result.from())));
  }

  private void report(Trip trip, Report report) {
    Exit end = trip.end().orElseThrow();
    String node = topology.name(end.from());
    report.error(
        end.link().targets().get(0).place(),
        Code.MISSING_RESULT,
        "a run can end at '"
            + node
            + "' with no result, though '"
            + values.results().get(0).from()
            + "' ends with one",
        "The caller would get nothing, as " + reason(trip.exit()) + ".",
        "Go on to a node that returns the result"
            + (end.kind() == Edge.Kind.NEXT
                ? ", as in " + report.code("@Node(next = \"someNode\")", "%s -> someNode", node)
                : "")
            + ", or to "
            + report.target(Edge.FAIL)
            + " to stop the run with an error.");
  }

  private String reason(Exit exit) {
    String node = Words.quote(topology.name(exit.from()));
    return switch (exit.kind()) {
      case ERROR -> "the failure of " + node + " is no result";
      case EXPIRY -> "the expiry of " + node + " is no result";
      case OTHERWISE -> "no value arrives at the join " + node;
      case NEXT, ROUTE, DEFAULT ->
          node
              + (topology.node(exit.from()).output() == Output.LABEL
                  ? " returns only a label"
                  : " returns no value");
    };
  }
}
