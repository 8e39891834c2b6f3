package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Exit;
import dev.sluice.processor.analysis.Step;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.model.Place;
import java.util.ArrayList;
import java.util.List;

/** Shows two branches that collide. */
final class Clashes {
  private final Topology topology;

  Clashes(Topology topology) {
    this.topology = topology;
  }

  /** Returns a line for each branch. The first goes on to the given targets. */
  String show(Clash clash, String... further) {
    List<String> left = names(clash, clash.left());
    left.addAll(List.of(further));
    return "One branch:   "
        + Report.path(left)
        + "\nAnother:      "
        + Report.path(names(clash, clash.right()));
  }

  /** Returns where a step is written. */
  Place place(Step step) {
    String target = name(step.to());
    return topology.exits(step.from()).stream()
        .map(Exit::link)
        .filter(link -> link.targetNames().contains(target))
        .findFirst()
        .orElseThrow()
        .target(target)
        .place();
  }

  private List<String> names(Clash clash, List<Integer> branch) {
    List<String> names = new ArrayList<>(List.of(name(clash.fork().node())));
    branch.forEach(place -> names.add(name(place)));
    return names;
  }

  private String name(int place) {
    return place == topology.size() ? Edge.END : topology.name(place);
  }
}
