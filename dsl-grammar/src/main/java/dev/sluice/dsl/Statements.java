package dev.sluice.dsl;

import dev.sluice.dsl.Statement.Case;
import dev.sluice.dsl.Statement.Chain;
import dev.sluice.dsl.Statement.Import;
import dev.sluice.dsl.Statement.Result;
import dev.sluice.dsl.Statement.Router;
import dev.sluice.dsl.Statement.Setting;
import dev.sluice.dsl.antlr.FlowParser;
import dev.sluice.dsl.antlr.FlowParser.ChainContext;
import dev.sluice.dsl.antlr.FlowParser.ExceptionsContext;
import dev.sluice.dsl.antlr.FlowParser.ExitContext;
import dev.sluice.dsl.antlr.FlowParser.RouteCasesContext;
import dev.sluice.dsl.antlr.FlowParser.SettingContext;
import dev.sluice.dsl.antlr.FlowParser.StatementContext;
import dev.sluice.dsl.antlr.FlowParser.ValueContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;

/** Turns ANTLR's parse trees into statements. */
final class Statements {
  private Statements() {}

  /** Returns a statement; a router comes without its cases. */
  static Statement of(StatementContext statement) {
    if (statement.importType() != null) {
      FlowParser.ImportTypeContext imported = statement.importType();
      return new Import(Words.of(imported.qualified()), imported.STAR() != null);
    }
    if (statement.result() != null) {
      return new Result(Words.of(statement.result().type()));
    }
    if (statement.routeHeader() != null) {
      List<Word> names = Words.of(statement.routeHeader().name());
      return new Router(names.get(0), names.stream().skip(1).findFirst(), List.of());
    }
    return statement.chain() != null ? chain(statement.chain()) : setting(statement.setting());
  }

  static List<Case> cases(RouteCasesContext line) {
    return line.routeCase().stream()
        .map(route -> new Case(Words.of(route.label()), Words.of(route.targets().target())))
        .toList();
  }

  private static Chain chain(ChainContext chain) {
    List<List<Word>> steps = new ArrayList<>();
    if (chain.START() != null) {
      steps.add(List.of(Words.of(chain.getStart())));
    }
    chain.targets().forEach(step -> steps.add(Words.of(step.target())));
    for (List<Word> step : steps.subList(0, steps.size() - 1)) {
      for (Word word : step) {
        if (word.is("end") || word.is("fail")) {
          throw new Refused(
              word.span(),
              "nothing can follow `" + word.text() + "`",
              Mistakes.reserved(word.text()));
        }
      }
    }
    return new Chain(List.copyOf(steps));
  }

  private static Setting setting(SettingContext setting) {
    Keyword keyword = Keyword.of(setting.getStart().getText()).orElseThrow();
    List<ParserRuleContext> parts = setting.getRuleContexts(ParserRuleContext.class);
    Map<String, List<Word>> options = new LinkedHashMap<>();
    for (ParserRuleContext option : parts.subList(1, parts.size())) {
      Word word = Words.of(option.getStart());
      String key = option instanceof ValueContext ? Setting.VALUE : word.text();
      if (options.put(key, values(option, word)) != null) {
        throw new Refused(
            word.span(),
            "`" + key + "` is given twice in this statement",
            key.equals("on")
                ? "List the types after one `on`, with commas."
                : "Keep one. " + keyword.form());
      }
    }
    return new Setting(keyword, Words.of(setting.name()), Collections.unmodifiableMap(options));
  }

  private static List<Word> values(ParserRuleContext option, Word word) {
    if (option instanceof ExceptionsContext exceptions) {
      return Words.of(exceptions.type());
    }
    if (option instanceof ExitContext exit) {
      return Words.of(exit.targets().target());
    }
    if (option instanceof ValueContext) {
      return List.of(Words.of(option));
    }
    ParserRuleContext inner = option.getRuleContext(ParserRuleContext.class, 0);
    if (inner == null) {
      return List.of(new Word("true", false, word.span()));
    }
    return option.getChildCount() == 1 ? values(inner, word) : List.of(Words.of(inner));
  }

  /** Abandons a line that fits the grammar but means nothing. */
  static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient SyntaxError error;

    Refused(Span span, String message, String hint) {
      super(message, null, false, false);
      this.error = new SyntaxError(span, message, hint);
    }

    SyntaxError error() {
      return error;
    }
  }
}
