package dev.sluice.processor.analysis;

import dev.sluice.graph.Edge;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Output;
import dev.sluice.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Says which values can arrive where, following {@code otherwise} only where a bound can be hit.
 */
public final class ValueFlow {
  private final Topology topology;
  private final Gates gates;
  private final List<Trip> trips = new ArrayList<>();
  private final Map<String, List<Arrival>> arrivals = new HashMap<>();

  /**
   * A value on its way.
   *
   * @param from the node that it comes from, or {@link Edge#START} for the input
   * @param link the link by which it leaves that node. It is an {@code OTHERWISE} only where the
   *     node is a join, and then there is no value.
   * @param target where its last hop is written
   * @param bypassed the loop nodes whose bounds turned it away, in order; mostly none
   */
  public record Arrival(String from, Link link, Located<String> target, List<String> bypassed) {}

  /**
   * Where one branch can get to before anything runs.
   *
   * @param nodes the nodes that may run next: the exit's target, then each {@code otherwise}
   * @param end the exit by which the branch may end instead
   */
  public record Trip(Exit exit, List<Integer> nodes, Optional<Exit> end) {}

  ValueFlow(Topology topology, Gates gates) {
    this.topology = topology;
    this.gates = gates;
    for (Exit exit : topology.exits()) {
      if (beginsTrips(exit)) {
        if (exit.targets().isEmpty() || exit.broken()) {
          trips.add(new Trip(exit, List.of(), Optional.of(exit).filter(Exit::ends)));
        }
        exit.targets().forEach(target -> trips.add(follow(exit, target)));
      }
    }
    trips.forEach(this::record);
  }

  /** Analyses a workflow. */
  public static ValueFlow of(WorkflowModel model) {
    Topology topology = new Topology(model);
    return new ValueFlow(topology, new Gates(topology));
  }

  private boolean beginsTrips(Exit exit) {
    return exit.kind() != Edge.Kind.OTHERWISE
        || (topology.isJoin(exit.from()) && gates.canExceed(exit.from(), exit));
  }

  private Trip follow(Exit exit, int target) {
    Set<Integer> nodes = new LinkedHashSet<>();
    int node = target;
    while (nodes.add(node) && !topology.isJoin(node) && gates.canExceed(node, exit)) {
      Exit otherwise = otherwise(node);
      if (otherwise.targets().isEmpty()) {
        return new Trip(exit, List.copyOf(nodes), Optional.of(otherwise).filter(Exit::ends));
      }
      node = otherwise.targets().get(0);
    }
    return new Trip(exit, List.copyOf(nodes), Optional.empty());
  }

  private Exit otherwise(int loop) {
    List<Exit> exits = topology.exits(loop);
    return exits.get(exits.size() - 1);
  }

  private void record(Trip trip) {
    List<String> names = trip.nodes().stream().map(topology::name).toList();
    int stops = names.size() + (endsWithValue(trip) ? 1 : 0);
    for (int stop = 0; stop < stops; stop++) {
      String name = stop < names.size() ? names.get(stop) : Edge.END;
      Exit hop = stop == 0 ? trip.exit() : otherwise(trip.nodes().get(stop - 1));
      Located<String> target = hop.link().target(name);
      String from = topology.name(trip.exit().from());
      arrivals
          .computeIfAbsent(name, unused -> new ArrayList<>())
          .add(new Arrival(from, trip.exit().link(), target, names.subList(0, stop)));
    }
  }

  /** Returns whether a run can get to a node. */
  public boolean reaches(String node) {
    return topology.number(node) >= 0;
  }

  /** Returns every value that a node can be called with, through {@code otherwise} too. */
  public List<Arrival> into(String node) {
    return List.copyOf(arrivals.getOrDefault(node, List.of()));
  }

  /** Returns every value that can become the run's result. */
  public List<Arrival> results() {
    return into(Edge.END);
  }

  /** Returns every trip, in the order of their exits. */
  public List<Trip> trips() {
    return Collections.unmodifiableList(trips);
  }

  /** Returns whether a trip can end its branch with a result. */
  public boolean endsWithValue(Trip trip) {
    return trip.end().isPresent() && yields(trip.exit());
  }

  /** Returns an exit's {@link Edge#yields}. */
  public boolean yields(Exit exit) {
    return exit.kind() == Edge.Kind.OTHERWISE
        ? !topology.isJoin(exit.from())
        : exit.followsSuccess() && topology.node(exit.from()).output() == Output.VALUE;
  }
}
