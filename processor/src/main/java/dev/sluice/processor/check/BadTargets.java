package dev.sluice.processor.check;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.WorkflowModel;
import java.util.HashSet;
import java.util.Set;

/** A list of targets names different nodes, or is {@code END} or {@code FAIL} alone. */
final class BadTargets {
  private BadTargets() {}

  static void check(WorkflowModel model, Report report) {
    Link start = model.start();
    boolean missing = start.targets().isEmpty();
    if (missing
        || (start.targets().size() == 1 && Link.isTerminal(start.targets().get(0).value()))) {
      report.error(
          missing ? start.place() : start.targets().get(0).place(),
          Code.BAD_VALUE,
          missing ? "the workflow has no start" : "the start must be a node",
          "A run would be over before it had called anything.",
          "Name the first node, as in "
              + report.code("@Workflow(start = \"someNode\")", "start -> someNode")
              + ".");
    } else {
      check(start, report);
    }
    model.nodes().forEach(node -> node.links().forEach(link -> check(link, report)));
  }

  private static void check(Link link, Report report) {
    if (link.targets().isEmpty()) {
      report.error(
          link.place(),
          Code.BAD_VALUE,
          "the list of targets is empty",
          "A run would have nowhere to go from here.",
          "Name a node.");
    }
    Set<String> seen = new HashSet<>();
    for (Located<String> target : link.targets()) {
      if (!seen.add(target.value())) {
        report.error(
            target.place(),
            Code.BAD_VALUE,
            "the fork lists " + report.target(target.value()) + " twice",
            "A node runs once in a pass.",
            "Remove one, or use "
                + report.code("@Each", "each")
                + " to call it for each item of a list.");
      } else if (link.targets().size() > 1 && Link.isTerminal(target.value())) {
        report.error(
            target.place(),
            Code.BAD_VALUE,
            report.target(target.value()) + " cannot be one branch of a fork",
            "That branch would be over before it had done anything.",
            "Remove it, or make it the only target.");
      }
    }
  }
}
