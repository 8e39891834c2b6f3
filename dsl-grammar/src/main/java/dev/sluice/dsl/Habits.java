package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Explains what people bring along from Java, from the annotations and from other formats. */
final class Habits {
  private static final Set<String> HEADERS =
      Set.of("package", "workflow", "flow", "graph", "digraph", "flowchart");
  private static final Set<String> NAMES_OF_THE_ARROW = Set.of("onExpiry", "otherwise", "to");

  private Habits() {}

  /** Explains a line that stopped making sense at the token with this index. */
  static Optional<SyntaxError> of(Line line, int index, boolean inBlock) {
    if (index >= line.tokens().size()) {
      return Optional.empty();
    }
    Token found = line.tokens().get(index);
    String first = line.first().getText();
    if (found.getType() == FlowLexer.LPAREN
        && line.typeAt(index + 1) == FlowLexer.RPAREN
        && index > 0
        && line.typeAt(index - 1) != FlowLexer.ARROW) {
      return Typos.error(found, "a method is named without `()`", "Remove the parentheses.");
    }
    if (index == 1 && inBlock && first.equals("case")) {
      return Typos.error(line.first(), "a route has no word `case`", "Write only `LABEL -> node`.");
    }
    if (index == 1 && !inBlock && HEADERS.contains(first) && found.getType() == FlowLexer.ID) {
      return Typos.error(
          line.first(),
          "a .flow file has no `" + first + "` heading",
          "Remove it, and any braces of its own. The Java class gives the package and the name.");
    }
    if (index == 1
        && line.typeAt(0) == FlowLexer.START
        && found.getType() != FlowLexer.WRONG_ARROW) {
      return Typos.error(
          found,
          "expected `->` after `start`, but found `" + Typos.shown(found) + "`",
          "Write `start -> someNode`.");
    }
    boolean hasArrow =
        line.keyword()
            .filter(keyword -> keyword.example().contains("->") && keyword != Keyword.ROUTE)
            .isPresent();
    if (hasArrow && NAMES_OF_THE_ARROW.contains(found.getText())) {
      return Typos.error(
          found,
          "`" + first + "` has no option `" + found.getText() + "`",
          "Write `->` in its place.");
    }
    return Optional.empty();
  }
}
