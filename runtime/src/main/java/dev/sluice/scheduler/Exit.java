package dev.sluice.scheduler;

import dev.sluice.graph.Edge;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** An edge of a {@link Plan}. It has no targets where it ends the branch or fails. */
final class Exit {
  private static final PlanNode[] NONE = {};

  final List<String> to;
  final PlanNode[] targets;
  final PlanNode[] forgets;
  final boolean fails;
  final boolean yields;

  Exit(Edge edge, Plan plan) {
    this.to = edge.to();
    this.fails = to.contains(Edge.FAIL);
    this.targets = fails || to.contains(Edge.END) ? NONE : plan.nodes(to);
    this.forgets = plan.nodes(edge.forgets());
    this.yields = edge.yields();
  }

  /** Makes one exit of the routes that a collection of labels matched; each target starts once. */
  Exit(List<Exit> routes) {
    Set<String> names = new LinkedHashSet<>();
    Set<PlanNode> started = new LinkedHashSet<>();
    Set<PlanNode> forgotten = new LinkedHashSet<>();
    for (Exit route : routes) {
      names.addAll(route.to);
      Collections.addAll(started, route.targets);
      Collections.addAll(forgotten, route.forgets);
    }
    this.to = List.copyOf(names);
    this.fails = names.contains(Edge.FAIL);
    this.targets = started.toArray(NONE);
    this.forgets = forgotten.toArray(NONE);
    this.yields = routes.get(0).yields;
  }

  boolean ends() {
    return to.contains(Edge.END);
  }
}
