package dev.sluice.dsl;

import dev.sluice.dsl.Statement.Case;
import dev.sluice.dsl.antlr.FlowLexer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/** Says why a line does not parse, in the terms of the person who wrote it. */
final class Mistakes {
  private static final Set<String> MEANT_AS_DEFAULT = Set.of("default", "else", "otherwise", "_");
  private static final String CASE_FORM = "A case reads `LABEL -> node`, or `default -> node`.";
  private static final String EDGE_FORM = "An edge reads `a -> b`, and a fork `a -> (b, c)`.";

  private final Line line;
  private final int index;
  private final boolean inBlock;

  private Mistakes(Line line, int index, boolean inBlock) {
    this.line = line;
    this.index = index;
    this.inBlock = inBlock;
  }

  /** Explains a line that stopped making sense at the token with this index, or at its end. */
  static SyntaxError explain(Line line, int index, boolean inBlock) {
    Mistakes mistakes = new Mistakes(line, index, inBlock);
    return Habits.of(line, index, inBlock)
        .or(() -> Typos.of(line, inBlock))
        .or(mistakes::reservedWord)
        .or(mistakes::unknownStatement)
        .or(mistakes::forkWithoutParentheses)
        .or(() -> SettingMistakes.of(line, index))
        .orElseGet(mistakes::unexpected);
  }

  /** Finds a label that was meant as the default of a router that has none. */
  static Optional<SyntaxError> misspeltDefault(List<Case> cases) {
    List<Word> labels = cases.stream().flatMap(route -> route.labels().stream()).toList();
    if (labels.stream().anyMatch(label -> label.is("default"))) {
      return Optional.empty();
    }
    return labels.stream()
        .filter(label -> !label.quoted())
        .filter(label -> MEANT_AS_DEFAULT.contains(label.text().toLowerCase(Locale.ROOT)))
        .findFirst()
        .map(
            label ->
                new SyntaxError(
                    label.span(),
                    "`"
                        + label.text()
                        + "` is read as a label, so this router has no default route",
                    "Write `default` instead."));
  }

  static String reserved(String word) {
    return "`%s` is reserved. For a node of that name, write it in quotes: \"%s\"."
        .formatted(word, word);
  }

  private Optional<SyntaxError> reservedWord() {
    int type = line.typeAt(index);
    if (type == FlowLexer.DEFAULT && !inBlock) {
      return here("`default` belongs inside the braces of a route", Keyword.ROUTE.form());
    }
    boolean reserved = type == FlowLexer.START || type == FlowLexer.END || type == FlowLexer.FAIL;
    return reserved && expected().startsWith("the name of a node")
        ? here("`" + line.textAt(index) + "` cannot stand here", reserved(line.textAt(index)))
        : Optional.empty();
  }

  private Optional<SyntaxError> unknownStatement() {
    if (inBlock
        || index != 1
        || line.typeAt(0) != FlowLexer.ID
        || line.typeAt(1) == Token.EOF
        || line.typeAt(1) == FlowLexer.COMMA) {
      return Optional.empty();
    }
    List<String> words = Arrays.stream(Keyword.values()).map(Keyword::word).toList();
    Optional<Keyword> meant = Nearest.to(line.textAt(0), words).flatMap(Keyword::of);

    String hint =
        meant
            .map(keyword -> "Did you mean `" + keyword.word() + "`? " + keyword.form())
            .orElse(EDGE_FORM + " Other statements begin with " + String.join(", ", words) + ".");
    return Optional.of(
        new SyntaxError(
            line.spanAt(0),
            "`" + line.textAt(0) + "` begins no statement, and no `->` follows it",
            hint));
  }

  private Optional<SyntaxError> forkWithoutParentheses() {
    boolean afterTarget = index >= 2 && line.typeAt(index - 2) == FlowLexer.ARROW;
    boolean commaBetweenNodes =
        inBlock
            ? line.typeAt(index) == Token.EOF && targetThenComma()
            : line.typeAt(index) == FlowLexer.COMMA
                && (afterTarget || (index == 1 && line.keyword().isEmpty()));
    return commaBetweenNodes
        ? here("several nodes need parentheses around them", "Write `a -> (b, c) -> d`.")
        : Optional.empty();
  }

  private boolean targetThenComma() {
    return IntStream.range(2, index)
        .anyMatch(i -> line.typeAt(i) == FlowLexer.COMMA && line.typeAt(i - 2) == FlowLexer.ARROW);
  }

  private SyntaxError unexpected() {
    String where = index == 0 ? "" : " after `" + line.textAt(index - 1) + "`";
    String found =
        line.typeAt(index) == Token.EOF ? "the line ends" : "found `" + line.textAt(index) + "`";
    return here("expected " + expected() + where + ", but " + found, form()).orElseThrow();
  }

  private String expected() {
    if (index == 0) {
      return inBlock ? "a label" : "a statement";
    }
    int before = line.typeAt(index - 1);
    if (before == FlowLexer.ARROW || before == FlowLexer.LPAREN) {
      return "the name of a node";
    }
    if (isInParentheses()) {
      return before == FlowLexer.COMMA ? "the name of a node" : "`,` or `)`";
    }
    if (before == FlowLexer.DOT) {
      return "a name";
    }
    return line.keyword()
        .map(keyword -> expectedIn(keyword, before))
        .orElseGet(this::expectedInEdge);
  }

  private String expectedInEdge() {
    if (inBlock && line.typeAt(index - 1) == FlowLexer.COMMA) {
      return "a label";
    }
    if (inBlock && line.typeAt(index) == FlowLexer.ARROW) {
      return "the end of the case";
    }
    return "`->`";
  }

  private String expectedIn(Keyword keyword, int before) {
    if (index == 1) {
      return keyword == Keyword.IMPORT || keyword == Keyword.RESULT
          ? "a type"
          : "the name of a node";
    }
    if (index == 2 && (keyword == Keyword.TIMEOUT || keyword == Keyword.DELAY)) {
      return "a duration";
    }
    // The second word is the node, whatever it is called.
    return switch (index == 2 ? FlowLexer.ID : before) {
      case FlowLexer.ON, FlowLexer.RESPONSE, FlowLexer.COMMA -> "a type";
      case FlowLexer.DELAY, FlowLexer.MAX_DELAY, FlowLexer.EXPIRES -> "a duration";
      case FlowLexer.ATTEMPTS,
          FlowLexer.FACTOR,
          FlowLexer.JITTER,
          FlowLexer.MAX,
          FlowLexer.PARALLELISM ->
          "a number";
      case FlowLexer.ONLY_IF,
          FlowLexer.DELAY_FROM,
          FlowLexer.CHECK,
          FlowLexer.AUTO,
          FlowLexer.FALLBACK,
          FlowLexer.BY,
          FlowLexer.OF ->
          "the name of a method";
      case FlowLexer.PER -> "the name of a node, or `run`";
      default -> expectedToEnd(keyword);
    };
  }

  private String expectedToEnd(Keyword keyword) {
    if (keyword == Keyword.ROUTE) {
      return index == 2 ? "`by` or `{`" : "`{`";
    }
    if (keyword == Keyword.ERROR) {
      boolean hasArrow = IntStream.range(0, index).anyMatch(i -> line.typeAt(i) == FlowLexer.ARROW);
      return hasArrow ? "the end of the line" : "`->`";
    }
    return keyword.options().isEmpty() ? "the end of the line" : "an option or the end of the line";
  }

  private boolean isInParentheses() {
    for (int i = index - 1; i >= 0; i--) {
      if (line.typeAt(i) == FlowLexer.LPAREN || line.typeAt(i) == FlowLexer.RPAREN) {
        return line.typeAt(i) == FlowLexer.LPAREN;
      }
    }
    return false;
  }

  private String form() {
    if (!inBlock) {
      return line.keyword().map(Keyword::form).orElse(EDGE_FORM);
    }
    return line.typeAt(index) == FlowLexer.ARROW && line.typeAt(index - 2) == FlowLexer.ARROW
        ? "A case has one arrow. Write the edge from `"
            + line.textAt(index - 1)
            + "` below the `}`."
        : CASE_FORM;
  }

  private Optional<SyntaxError> here(String message, String hint) {
    return Optional.of(new SyntaxError(line.spanAt(index), message, hint));
  }
}
