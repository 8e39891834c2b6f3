package dev.sluice.dsl;

import dev.sluice.dsl.antlr.FlowLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.WritableToken;

/**
 * Cuts tokens into {@link Line}s: at line breaks and braces, unless a statement plainly goes on.
 */
final class Lines {
  private Lines() {}

  static List<Line> of(List<Token> tokens) {
    List<Line> lines = new ArrayList<>();
    for (Line piece : cut(tokens)) {
      if (!lines.isEmpty() && continues(lines.get(lines.size() - 1), piece)) {
        lines.get(lines.size() - 1).tokens().addAll(piece.tokens());
      } else {
        lines.add(piece);
      }
    }
    return lines;
  }

  private static List<Line> cut(List<Token> tokens) {
    List<Line> pieces = new ArrayList<>();
    int previous = FlowLexer.BREAK;
    boolean inFork = false;
    for (Token token : tokens) {
      // Braces around a fork, as an annotation has them, are one mistake and no block.
      boolean opensFork = token.getType() == FlowLexer.LBRACE && previous == FlowLexer.ARROW;
      if (opensFork || (inFork && token.getType() == FlowLexer.RBRACE)) {
        ((WritableToken) token).setType(FlowLexer.UNKNOWN);
        inFork = opensFork;
      }
      int type = token.getType();
      if (type != FlowLexer.BREAK) {
        if (previous == FlowLexer.BREAK || isBrace(previous) || type == FlowLexer.RBRACE) {
          pieces.add(new Line(new ArrayList<>()));
        }
        pieces.get(pieces.size() - 1).tokens().add(token);
      }
      previous = type;
    }
    return pieces;
  }

  private static boolean continues(Line above, Line next) {
    int ending = above.last().getType();
    if (isBrace(ending) || next.closesBlock()) {
      return false;
    }
    return switch (next.typeAt(0)) {
      case FlowLexer.ARROW, FlowLexer.WRONG_ARROW, FlowLexer.RPAREN, FlowLexer.LBRACE -> true;
      default -> isOptionOf(above, next) || (wantsMore(ending) && next.isIndentedBeyond(above));
    };
  }

  private static boolean wantsMore(int ending) {
    return ending == FlowLexer.ARROW || ending == FlowLexer.COMMA || ending == FlowLexer.LPAREN;
  }

  private static boolean isOptionOf(Line above, Line next) {
    // `delay 1s` is an option of retry, while `delay poll 1s` is a statement.
    boolean standsAlone =
        next.typeAt(1) == FlowLexer.ARROW
            || (next.typeAt(0) == FlowLexer.DELAY
                && next.tokens().size() == 3
                && next.typeAt(1) != FlowLexer.QUANTITY);
    return !standsAlone
        && above.keyword().filter(k -> k.options().contains(next.first().getText())).isPresent();
  }

  private static boolean isBrace(int type) {
    return type == FlowLexer.LBRACE || type == FlowLexer.RBRACE;
  }
}
