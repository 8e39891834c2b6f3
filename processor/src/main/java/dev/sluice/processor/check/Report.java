package dev.sluice.processor.check;

import dev.sluice.graph.Edge;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.Syntax;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects a workflow's errors, and words their parts in the workflow's own syntax. */
final class Report {
  private static final int LONGEST_PATH = 12;

  private final Syntax syntax;
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();

  Report(Syntax syntax) {
    this.syntax = syntax;
  }

  void error(Place place, Code code, String message, String... hint) {
    diagnostics.add(Diagnostic.of(place, code, message, hint));
  }

  List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  /** Returns a piece of code in backticks. Each form is a format for the same arguments. */
  String code(String annotations, String flow, Object... arguments) {
    return syntax.code(annotations, flow, arguments);
  }

  String choose(String annotations, String flow) {
    return syntax.choose(annotations, flow);
  }

  /** Returns a target in backticks. */
  String target(String name) {
    return "`" + Words.target(syntax, name) + "`";
  }

  /** Returns the words that tell the user to make a node a join. */
  String addJoin(String node) {
    return syntax.choose("`@Join` to '" + node + "'", "`join " + node + "`");
  }

  /** Returns the words that tell the user to make a node cancel the other branches. */
  String addCancelOthers(String node) {
    return syntax.choose("`@CancelOthers` to '" + node + "'", "`cancelOthers " + node + "`");
  }

  /** Returns text such as {@code start -> a -> end}, without the middle of a long path. */
  static String path(List<String> names) {
    List<String> shown = new ArrayList<>(names);
    if (shown.size() > LONGEST_PATH) {
      shown.subList(LONGEST_PATH / 2, shown.size() - LONGEST_PATH / 2).clear();
      shown.add(LONGEST_PATH / 2, "...");
    }
    shown.replaceAll(name -> name.equals(Edge.START) ? "start" : Words.target(Syntax.FLOW, name));
    return String.join(" -> ", shown);
  }
}
