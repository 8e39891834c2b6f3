package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Explains what people bring along from Java, from the annotations and from other formats. */
final class Habits {
  private static final Set<String> HEADERS =
      Set.of("package", "workflow", "flow", "graph", "digraph", "flowchart");
  private static final Map<Keyword, Set<String>> OTHER_NAMES =
      Map.of(
          Keyword.ROUTE, Set.of("if", "switch", "when", "match", "branch"),
          Keyword.EACH, Set.of("for", "foreach", "map"),
          Keyword.LOOP, Set.of("while", "repeat"),
          Keyword.ERROR, Set.of("on", "catch", "try"),
          Keyword.DELAY, Set.of("wait", "sleep"));

  private final Line line;
  private final int index;

  private Habits(Line line, int index) {
    this.line = line;
    this.index = index;
  }

  /** Explains a line that stopped making sense at the token with this index. */
  static Optional<SyntaxError> of(Line line, int index, boolean inBlock) {
    Habits habits = new Habits(line, index);
    if (index == 0 || index >= line.tokens().size()) {
      return Optional.empty();
    }
    return habits
        .javaName(inBlock)
        .or(() -> inBlock ? habits.inCase() : habits.firstWord().or(habits::condition));
  }

  private Optional<SyntaxError> javaName(boolean inBlock) {
    if (line.typeAt(index) == FlowLexer.LPAREN
        && line.typeAt(index + 1) == FlowLexer.RPAREN
        && line.typeAt(index - 1) != FlowLexer.ARROW) {
      return at(index, "a method is named without `()`", "Remove the parentheses.");
    }
    if (line.typeAt(index) != FlowLexer.DOT
        || line.typeAt(index - 1) != FlowLexer.ID
        || line.typeAt(index + 1) != FlowLexer.ID
        || (inBlock && line.typeAt(index - 2) != FlowLexer.ARROW)) {
      return Optional.empty();
    }
    String member = line.textAt(index + 1);
    return at(
        index,
        "a method is named without a dot",
        line.typeAt(0) == FlowLexer.ROUTE && index == 2
            ? "Write `route " + line.textAt(1) + " by " + member + "`."
            : "Write only `" + member + "`.");
  }

  private Optional<SyntaxError> inCase() {
    if (index == 1 && Set.of("case", "when", "if").contains(line.textAt(0))) {
      return at(0, "a route has no word `" + line.textAt(0) + "`", "Write only `LABEL -> node`.");
    }
    return Optional.empty();
  }

  private Optional<SyntaxError> firstWord() {
    if (index > 1 || line.keyword().isPresent() || line.typeAt(1) == FlowLexer.WRONG_ARROW) {
      return Optional.empty();
    }
    String first = line.textAt(0);
    if (line.typeAt(0) == FlowLexer.START) {
      return at(
          1,
          "expected `->` after `start`, but found `" + line.textAt(1) + "`",
          "Write `start -> someNode`.");
    }
    return adviceOn(first).flatMap(hint -> at(0, "`" + first + "` begins no statement", hint));
  }

  private Optional<String> adviceOn(String first) {
    boolean nameFollows = line.typeAt(1) == FlowLexer.ID;
    if (nameFollows && HEADERS.contains(first)) {
      return Optional.of(
          "Remove it, and any braces of its own. The Java class gives the package and the name.");
    }
    if (nameFollows && Set.of("node", "step", "end").contains(first)) {
      return Optional.of(
          "Remove the line. Naming a method in an edge makes it a node, and one with no edge from it ends its branch.");
    }
    return OTHER_NAMES.entrySet().stream()
        .filter(names -> names.getValue().contains(first) && line.typeAt(1) != FlowLexer.COMMA)
        .findFirst()
        .map(names -> "Use `" + names.getKey().word() + "`. " + names.getKey().form())
        .or(
            () ->
                Keyword.of(line.textAt(1))
                    .filter(keyword -> line.typeAt(0) == FlowLexer.ID)
                    .map(
                        keyword ->
                            "Put the keyword first: `" + keyword.word() + " " + first + "`."));
  }

  /** Finds {@code a -> b if X}, and a label that is drawn on an arrow, as in {@code a -[X]-> b}. */
  private Optional<SyntaxError> condition() {
    boolean labelled = line.textAt(index).equals("-") && line.textAt(index + 1).equals("[");
    return line.keyword().isEmpty()
            && (labelled || Set.of("if", "when").contains(line.textAt(index)))
        ? at(index, "an edge has no condition", "Use `route`. " + Keyword.ROUTE.form())
        : Optional.empty();
  }

  private Optional<SyntaxError> at(int token, String message, String hint) {
    return Optional.of(new SyntaxError(line.spanAt(token), message, hint));
  }
}
