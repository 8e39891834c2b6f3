package dev.sluice.dsl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dsl.Statement.Case;
import dev.sluice.dsl.Statement.Router;
import dev.sluice.dsl.antlr.FlowLexer;
import dev.sluice.dsl.antlr.FlowParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/**
 * Parses one file line by line, matching the braces of routes itself. A line has one error at most.
 */
final class FileParser {
  /** Nobody reads more, and a file that is no .flow at all is refused quickly. */
  private static final int MAX_ERRORS = 50;

  private final List<String> text;
  private final List<Statement> statements = new ArrayList<>();
  private final List<SyntaxError> errors = new ArrayList<>();

  FileParser(List<String> text) {
    this.text = text;
  }

  FlowFile parse() {
    List<Line> lines = Lines.of(tokens());
    int next = 0;
    while (next < lines.size() && errors.size() < MAX_ERRORS) {
      Line line = lines.get(next++);
      if (line.closesBlock()) {
        error(line.first(), "this `}` closes nothing", "Remove it. Only a `route` has braces.");
      } else if (line.opensBlock()) {
        next += block(line, lines.subList(next, lines.size()));
      } else {
        statement(line).ifPresent(statements::add);
      }
    }
    errors.sort(
        Comparator.comparing(
            SyntaxError::span, Comparator.comparingInt(Span::line).thenComparingInt(Span::column)));
    return new FlowFile(text, List.copyOf(statements), errors.stream().limit(MAX_ERRORS).toList());
  }

  private List<Token> tokens() {
    List<Token> tokens = new ArrayList<>();
    for (Token token :
        new FlowLexer(CharStreams.fromString(String.join("\n", text))).getAllTokens()) {
      if (token.getType() == FlowLexer.BLOCK_COMMENT) {
        Span opening = new Span(token.getLine(), token.getCharPositionInLine() + 1, 2);
        errors.add(
            new SyntaxError(
                opening,
                "a .flow file has no `/* */` comments",
                "Begin each line of the comment with `#` or `//`."));
      } else {
        tokens.add(token);
      }
    }
    return tokens;
  }

  /** Parses a route, and returns how many of the lines after its header belong to it. */
  private int block(Line header, List<Line> rest) {
    Optional<Statement> opened = statement(header);
    int end = 0;
    while (end < rest.size() && mayBeCase(rest.get(end))) {
      end++;
    }
    List<Line> body = rest.subList(0, end);
    // Without the brace there is no telling cases from edges, so neither is judged.
    if (end == rest.size() || !rest.get(end).closesBlock()) {
      return unclosed(header, opened.isPresent(), rest, end);
    }
    int errorsBefore = errors.size();
    List<Case> cases = new ArrayList<>();
    for (Line line : body) {
      if (errors.size() < MAX_ERRORS) {
        parse(line, true, parser -> Statements.cases(parser.routeCases())).ifPresent(cases::addAll);
      }
    }
    if (errors.size() == errorsBefore) {
      Mistakes.misspeltDefault(cases).ifPresent(errors::add);
    }
    if (opened.orElse(null) instanceof Router router) {
      statements.add(new Router(router.node(), router.by(), List.copyOf(cases)));
    }
    return end + 1;
  }

  /** Reports a block that ends early: its brace is missing, or a statement has strayed into it. */
  private int unclosed(Line header, boolean headerIsSound, List<Line> rest, int end) {
    int brace = end;
    while (brace < rest.size() && !rest.get(brace).closesBlock() && !rest.get(brace).opensBlock()) {
      brace++;
    }
    if (brace < rest.size() && rest.get(brace).closesBlock()) {
      Token stray = rest.get(end).first();
      error(
          stray,
          "a `" + stray.getText() + "` statement cannot be inside the braces of a route",
          "Move it below the `}`.");
      return brace + 1;
    }
    if (headerIsSound) {
      error(header.last(), "this `{` is never closed", "Add `}` after the route's last case.");
    }
    return end;
  }

  private static boolean mayBeCase(Line line) {
    return !line.closesBlock()
        && !line.opensBlock()
        && (line.keyword().isEmpty() || line.typeAt(1) == FlowLexer.UNKNOWN);
  }

  private Optional<Statement> statement(Line line) {
    return parse(line, false, parser -> Statements.of(parser.statement()));
  }

  private <T> Optional<T> parse(Line line, boolean inBlock, Function<FlowParser, T> rule) {
    FlowParser parser = new FlowParser(new CommonTokenStream(new ListTokenSource(line.tokens())));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    try {
      return Optional.of(rule.apply(parser));
    } catch (ParseCancellationException e) {
      Token found = requireNonNull((RecognitionException) e.getCause()).getOffendingToken();
      errors.add(Mistakes.explain(line, found.getTokenIndex(), inBlock));
    } catch (Statements.Refused e) {
      errors.add(e.error());
    }
    return Optional.empty();
  }

  private void error(Token token, String message, String hint) {
    errors.add(new SyntaxError(Words.span(token, token), message, hint));
  }
}
