package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.Objects;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Explains the tokens that are wrong wherever they stand. */
final class Typos {
  private static final int LONGEST_SHOWN = 40;
  private static final String USE_QUOTES = "Use straight double quotes, as in \"needs review\".";

  private Typos() {}

  static Optional<SyntaxError> of(Token token, boolean inBlock) {
    return switch (token.getType()) {
      case FlowLexer.WRONG_ARROW ->
          error(token, "`" + shown(token) + "` is not an arrow", "Write `->`.");
      case FlowLexer.CURLY_STRING -> error(token, "this text is in curly quotes", USE_QUOTES);
      case FlowLexer.SINGLE_STRING -> error(token, "this text is in single quotes", USE_QUOTES);
      case FlowLexer.OPEN_STRING ->
          error(
              token,
              "this text has no closing quote",
              "End it with a straight `\"` on the same line.");
      case FlowLexer.STAR ->
          inBlock ? error(token, "`*` is not a label", "Write `default`.") : Optional.empty();
      case FlowLexer.UNKNOWN ->
          error(token, character(token) + " has no meaning here", hint(token, inBlock));
      default -> Optional.empty();
    };
  }

  /** Returns a token's text, cut short where it would swamp a message. */
  static String shown(Token token) {
    String text = token.getText();
    return text.codePointCount(0, text.length()) <= LONGEST_SHOWN
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "...";
  }

  private static String character(Token token) {
    int c = token.getText().codePointAt(0);
    return c > ' ' && c < 127
        ? "`" + token.getText() + "`"
        : "the character U+%04X (%s)"
            .formatted(c, Objects.requireNonNullElse(Character.getName(c), "unassigned"));
  }

  private static String hint(Token token, boolean inBlock) {
    String text = token.getText();
    if (inBlock) {
      return switch (text) {
        case "|" -> "Put commas between labels, as in `A, B -> node`.";
        case "-" ->
            "A node is named as its method is, and a label with a hyphen goes in double quotes.";
        case "<", ">", "=", "!" ->
            "A case reads `LABEL -> node`. A label is a value, not a condition: test that in the method.";
        default ->
            "A case reads `LABEL -> node`. Put a label in double quotes unless it is one word.";
      };
    }
    return switch (text) {
      case "<" ->
          "A type takes no arguments here. For a list or a map, name a record that holds it.";
      case "=", ":" ->
          "Put a space between an option and its value, as in `attempts 5`, and `->` between nodes.";
      case "-", ">" -> "An arrow is `->`, and a node is named as its method is.";
      case "[", "]" -> "A fork reads `a -> (b, c)`.";
      case "@" -> "A statement begins with a plain word, as in `timeout node 3s`.";
      default -> "Remove it, or begin a comment with `#`.";
    };
  }

  static Optional<SyntaxError> error(Token token, String message, String hint) {
    return Optional.of(new SyntaxError(Words.span(token, token), message, hint));
  }
}
