package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.Clash;
import dev.sluice.processor.analysis.Exit;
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

  /** Returns where the last step of the longer branch is written. */
  Place lastStep(Clash clash) {
    return lastStep(
        clash, clash.left().size() >= clash.right().size() ? clash.left() : clash.right());
  }

  /** Returns where the last step of one of the two branches is written. */
  Place lastStep(Clash clash, List<Integer> branch) {
    List<Exit> exits =
        branch.size() == 1 ? clash.fork().exits() : topology.exits(branch.get(branch.size() - 2));
    return step(exits, name(branch.get(branch.size() - 1)));
  }

  /** Returns where the first of these exits that leads to a target names it. */
  static Place step(List<Exit> exits, String target) {
    return exits.stream()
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
