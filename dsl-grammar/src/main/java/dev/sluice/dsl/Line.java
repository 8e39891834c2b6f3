package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/**
 * The tokens that are parsed together: a statement, a route's header, a line of its cases, or its
 * closing brace. There is at least one, and they may come from several lines of text.
 */
record Line(List<Token> tokens) {

  private static final int LONGEST_SHOWN = 40;

  Token first() {
    return tokens.get(0);
  }

  Token last() {
    return tokens.get(tokens.size() - 1);
  }

  int typeAt(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).getType() : Token.EOF;
  }

  /** Returns a token's text, cut short where it would swamp a message; nothing past the end. */
  String textAt(int index) {
    String text = index < tokens.size() ? tokens.get(index).getText() : "";
    return text.codePointCount(0, text.length()) <= LONGEST_SHOWN
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "...";
  }

  /** Returns the place of a token, or past the end, the place where one is missing. */
  Span spanAt(int index) {
    return index < tokens.size() ? Words.of(tokens.get(index)).span() : Words.after(last());
  }

  /** Returns the word that begins this statement, unless it is the name of a node or a label. */
  Optional<Keyword> keyword() {
    return typeAt(1) == FlowLexer.ARROW
            || typeAt(1) == FlowLexer.WRONG_ARROW
            || typeAt(1) == FlowLexer.COMMA
        ? Optional.empty()
        : Keyword.of(first().getText());
  }

  boolean opensBlock() {
    return last().getType() == FlowLexer.LBRACE || keyword().equals(Optional.of(Keyword.ROUTE));
  }

  boolean closesBlock() {
    return typeAt(0) == FlowLexer.RBRACE;
  }

  boolean isIndentedBeyond(Line other) {
    return first().getCharPositionInLine() > other.first().getCharPositionInLine();
  }
}
