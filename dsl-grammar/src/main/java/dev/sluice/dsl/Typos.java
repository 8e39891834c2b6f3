package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Explains the tokens that are wrong wherever they stand. */
final class Typos {
  private static final String USE_QUOTES = "Use straight double quotes, as in \"needs review\".";
  private static final String COMMENT = "Remove it, or begin a comment with `#`.";

  private final Line line;
  private final int index;
  private final boolean inBlock;

  private Typos(Line line, int index, boolean inBlock) {
    this.line = line;
    this.index = index;
    this.inBlock = inBlock;
  }

  /** Explains the first such token of a line. */
  static Optional<SyntaxError> of(Line line, boolean inBlock) {
    return IntStream.range(0, line.tokens().size())
        .mapToObj(index -> new Typos(line, index, inBlock).explain())
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<SyntaxError> explain() {
    return switch (line.typeAt(index)) {
      case FlowLexer.WRONG_ARROW ->
          error("`" + line.textAt(index) + "` is not an arrow", "Write `->`.");
      case FlowLexer.CURLY_STRING -> error("this text is in curly quotes", USE_QUOTES);
      case FlowLexer.SINGLE_STRING -> error("this text is in single quotes", USE_QUOTES);
      case FlowLexer.OPEN_STRING ->
          error("this text has no closing quote", "End it with a straight `\"` on the same line.");
      case FlowLexer.STAR ->
          inBlock ? error("`*` is not a label", "Write `default`.") : Optional.empty();
      case FlowLexer.UNKNOWN ->
          error(character() + " has no meaning here", inBlock ? hintInCase() : hint());
      default -> Optional.empty();
    };
  }

  private String character() {
    int c = line.textAt(index).codePointAt(0);
    return c > ' ' && c < 127
        ? "`" + line.textAt(index) + "`"
        : "the character U+%04X (%s)"
            .formatted(c, Objects.requireNonNullElse(Character.getName(c), "unassigned"));
  }

  private String hintInCase() {
    return switch (line.textAt(index)) {
      case "|" -> "Put commas between labels, as in `A, B -> node`.";
      case "-" ->
          "A node is named as its method is, and a label with a hyphen goes in double quotes.";
      case "<", ">", "=", "!" ->
          "A case reads `LABEL -> node`. A label is a value, not a condition: test that in the method.";
      case "[", "{" -> "A case that forks reads `LABEL -> (a, b)`.";
      default ->
          "A case reads `LABEL -> node`. Put a label in double quotes unless it is one word.";
    };
  }

  private String hint() {
    if (line.typeAt(0) == FlowLexer.ROUTE && line.keyword().isPresent()) {
      return Keyword.ROUTE.form();
    }
    return switch (line.textAt(index)) {
      case "<" ->
          line.textAt(index + 1).equals("-") || line.typeAt(index + 1) == FlowLexer.ARROW
              ? "An edge points one way, at the node that runs next: `a -> b`."
              : "A type takes no arguments here. For a list or a map, name a record that holds it.";
      case "=", ":" ->
          "Put a space between an option and its value, as in `attempts 5`, and `->` between nodes.";
      case "-", ">" ->
          index == 0 ? COMMENT : "An arrow is `->`, and a node is named as its method is.";
      case "[", "]", "{", "&", "+", "|" -> "A fork reads `a -> (b, c)`.";
      case "%" -> index == 0 ? COMMENT : "Write a share as a fraction: 0.2 for 20%.";
      case "@" -> "A statement begins with a plain word, as in `timeout node 3s`.";
      default -> COMMENT;
    };
  }

  private Optional<SyntaxError> error(String message, String hint) {
    return Optional.of(new SyntaxError(line.spanAt(index), message, hint));
  }
}
