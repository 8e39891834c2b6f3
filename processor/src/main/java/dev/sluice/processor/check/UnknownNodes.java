package dev.sluice.processor.check;

import dev.sluice.dsl.Nearest;
import dev.sluice.graph.Edge;
import dev.sluice.graph.Read;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.LoopSpec;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.ReadSpec;
import dev.sluice.processor.model.Syntax;
import dev.sluice.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Every name of a node belongs to one. */
final class UnknownNodes {
  /** A file can name a hundred thousand, and each suggestion is a search of all the nodes. */
  static final int MOST_REPORTED = 100;

  private final WorkflowModel model;
  private final Report report;
  private final Set<String> names;
  private int reported;

  private UnknownNodes(WorkflowModel model, Report report) {
    this.model = model;
    this.report = report;
    names =
        model.nodes().stream().map(NodeModel::name).collect(Collectors.toCollection(TreeSet::new));
  }

  static void check(WorkflowModel model, Report report) {
    UnknownNodes check = new UnknownNodes(model, report);
    check.targets(model.start());
    for (NodeModel node : model.nodes()) {
      node.links().forEach(check::targets);
      node.loop()
          .flatMap(LoopSpec::perNode)
          .ifPresent(
              per ->
                  check.name(
                      per,
                      "Nothing would start the loop's count afresh.",
                      Map.of("run", report.code("Loop.RUN", "run"))));
      for (ReadSpec read : node.reads()) {
        read.sources().stream()
            .filter(source -> !source.value().equals(Read.INPUT))
            .forEach(
                source ->
                    check.name(
                        source,
                        "There would be nothing to read. A node's output goes by the node's name, and the run's input is `@Input`.",
                        Map.of("input", "`Workflow.INPUT`")));
      }
    }
  }

  private void targets(Link link) {
    Map<String, String> keywords =
        Map.of("end", report.target(Edge.END), "fail", report.target(Edge.FAIL));
    link.targets().stream()
        .filter(target -> !Link.isTerminal(target.value()))
        .forEach(target -> name(target, "A run would have nowhere to go from here.", keywords));
  }

  private void name(Located<String> name, String consequence, Map<String, String> keywords) {
    if (!names.contains(name.value()) && reported++ < MOST_REPORTED) {
      report.error(
          name.place(),
          Code.UNKNOWN_NODE,
          "there is no node '" + name.value() + "'",
          consequence,
          fix(name.value(), keywords));
    }
  }

  private String fix(String name, Map<String, String> keywords) {
    if (model.otherMethods().contains(name)) {
      return report.choose(
          "Add `@Node` to the method '" + name + "'.",
          "A method is a node once the file leads to it, as in `someNode -> " + name + "`.");
    }
    if (name.contains(",")) {
      return "List several nodes as in " + report.code("{\"a\", \"b\"}", "(a, b)") + ".";
    }
    if (name.contains("->")) {
      return "Name only the next node, and give that one a `next` of its own.";
    }
    if (name.matches("(?i)|stop|done|finish|exit")
        && keywords.containsKey("end")
        && Nearest.to(name, names).isEmpty()) {
      return "To end the branch here, write "
          + keywords.get("end")
          + ". Or add a node of that name.";
    }
    List<String> candidates = new ArrayList<>(names);
    candidates.addAll(keywords.keySet());
    if (model.syntax() == Syntax.FLOW) {
      // In a file, naming a method is what makes it a node.
      candidates.addAll(model.otherMethods());
    }
    return Nearest.to(name, candidates)
        .map(
            nearest ->
                "Did you mean "
                    + (names.contains(nearest)
                        ? Words.quote(nearest)
                        : keywords.getOrDefault(nearest, Words.quote(nearest)))
                    + "?")
        .orElseGet(
            () ->
                "Add a method of that name"
                    + model.syntax().choose(" with `@Node`", " to the class")
                    + (names.isEmpty() ? "." : ", or name " + Words.quoted(names, "or") + "."));
  }
}
