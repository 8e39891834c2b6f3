package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Makes words and spans of ANTLR's tokens. */
final class Words {
  private static final String ESCAPES = "\"\\nrt";
  private static final String ESCAPED = "\"\\\n\r\t";

  private Words() {}

  static Word of(ParserRuleContext rule) {
    Span span = span(rule.getStart(), rule.getStop());
    return rule.getStart().getType() == FlowLexer.STRING
        ? new Word(unquote(rule.getText(), span), true, span)
        : new Word(rule.getText(), false, span);
  }

  static Word of(Token token) {
    return new Word(token.getText(), false, span(token, token));
  }

  static List<Word> of(List<? extends ParserRuleContext> rules) {
    return rules.stream().map(Words::of).toList();
  }

  static Span span(Token first, Token last) {
    int length = last.getStopIndex() - first.getStartIndex() + 1;
    return new Span(first.getLine(), first.getCharPositionInLine() + 1, length);
  }

  /** Returns the place just after a token, where something is missing. */
  static Span after(Token token) {
    Span span = span(token, token);
    return new Span(span.line(), span.column() + span.length(), 1);
  }

  private static String unquote(String literal, Span span) {
    StringBuilder text = new StringBuilder();
    int i = 1;
    while (i < literal.length() - 1) {
      char c = literal.charAt(i++);
      if (c == '\\') {
        int escape = ESCAPES.indexOf(literal.charAt(i++));
        if (escape < 0) {
          throw new Statements.Refused(
              span,
              "this text has a backslash that begins no escape",
              "Write `\\\\` for a backslash. The other escapes are `\\\"`, `\\n`, `\\r` and `\\t`.");
        }
        c = ESCAPED.charAt(escape);
      }
      text.append(c);
    }
    return text.toString();
  }
}
