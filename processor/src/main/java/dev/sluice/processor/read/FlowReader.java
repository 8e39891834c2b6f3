package dev.sluice.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sluice.Route;
import dev.sluice.dsl.Keyword;
import dev.sluice.dsl.Span;
import dev.sluice.dsl.Statement;
import dev.sluice.dsl.Statement.Case;
import dev.sluice.dsl.Statement.Chain;
import dev.sluice.dsl.Statement.Import;
import dev.sluice.dsl.Statement.Result;
import dev.sluice.dsl.Statement.Router;
import dev.sluice.dsl.Statement.Setting;
import dev.sluice.dsl.SyntaxError;
import dev.sluice.dsl.Word;
import dev.sluice.graph.Edge;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.LoopSpec;
import dev.sluice.processor.model.Syntax;
import dev.sluice.processor.model.WorkflowModel;
import dev.sluice.processor.source.Findings;
import dev.sluice.processor.source.FlowSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the nodes of a workflow from the statements of its .flow file. */
final class FlowReader {
  private final FlowSource file;
  private final TypeScope scope;
  private final Findings findings;
  private final Methods methods;
  private final Map<String, NodeDraft> drafts = new TreeMap<>();
  private final Map<String, List<Located<String>>> next = new HashMap<>();
  private final Map<String, Word> settled = new HashMap<>();
  private Optional<Located<String>> result = Optional.empty();

  FlowReader(FlowSource file, Methods methods, TypeScope scope, Findings findings) {
    this.file = file;
    this.scope = scope;
    this.findings = findings;
    this.methods = methods;
  }

  Stated read() {
    for (SyntaxError error : file.content().errors()) {
      findings.error(file.at(error.span()), Code.SYNTAX, error.message(), error.hint());
    }
    file.content().statements().stream()
        .filter(Import.class::isInstance)
        .map(Import.class::cast)
        .forEach(this::importType);
    for (Statement statement : file.content().statements()) {
      if (statement instanceof Chain chain) {
        chain(chain);
      } else if (statement instanceof Router router) {
        router(router);
      } else if (statement instanceof Setting setting) {
        setting(setting);
      } else if (statement instanceof Result stated && isFirst("the result", stated.type())) {
        result = Optional.of(scope.resolve(located(stated.type())));
      }
    }
    Link start =
        NodeDraft.link(
            Edge.Kind.NEXT,
            List.of(),
            next.getOrDefault(Edge.START, List.of()),
            file.at(new Span(1, 1, 1)));
    return new Stated(start, drafts.values().stream().map(NodeDraft::build).toList(), result);
  }

  private void importType(Import statement) {
    if (statement.onDemand()) {
      scope.importAll(located(statement.name()));
    } else {
      scope.importType(located(statement.name()));
    }
  }

  private void chain(Chain chain) {
    for (List<Word> step : chain.steps()) {
      if (step.size() > WorkflowModel.MAX_NODES) {
        findings.error(
            file.at(step.get(0).span()),
            Code.SYNTAX,
            "this fork lists more nodes than the limit of " + WorkflowModel.MAX_NODES,
            "To run one node for each item of a list, use `each`.");
        return;
      }
    }
    for (int i = 1; i < chain.steps().size(); i++) {
      List<Word> sources = chain.steps().get(i - 1);
      List<String> from =
          sources.stream().map(word -> isStart(word) ? Edge.START : subject(word)).toList();
      List<Located<String>> targets = targets(chain.steps().get(i));
      from.forEach(node -> edge(node, targets));
    }
  }

  private void edge(String from, List<Located<String>> targets) {
    List<Located<String>> earlier = next.get(from);
    if (earlier != null && Located.values(earlier).equals(Located.values(targets))) {
      return;
    }
    if (earlier != null) {
      String name = from.equals(Edge.START) ? "start" : from;
      String fork =
          Stream.concat(earlier.stream(), targets.stream())
              .map(target -> Words.target(Syntax.FLOW, target.value()))
              .distinct()
              .collect(Collectors.joining(", "));
      findings.error(
          targets.get(0).place(),
          Code.SYNTAX,
          "'" + name + "' already has an edge to " + Words.quoted(Located.values(earlier), "and"),
          "To run them side by side, write `"
              + name
              + " -> ("
              + fork
              + ")`. To choose one, use `route`.");
      return;
    }
    next.put(from, targets);
    if (!from.equals(Edge.START)) {
      draft(from).next(targets);
    }
  }

  private void router(Router router) {
    String node = subject(router.node());
    if (!isFirst("`route " + node + "`", router.node())) {
      return;
    }
    draft(node).router(file.at(router.node().span()), router.by().map(this::located));
    for (Case route : router.cases()) {
      List<Located<String>> labels =
          route.labels().stream().map(word -> located(word, "default", Route.DEFAULT)).toList();
      draft(node).route(labels, targets(route.targets()), labels.get(0).place());
    }
  }

  private void setting(Setting setting) {
    String node = subject(setting.node());
    Keyword keyword = setting.keyword();
    Map<String, List<Located<String>>> values = new HashMap<>();
    setting
        .options()
        .forEach((key, words) -> values.put(option(keyword, key), values(keyword, key, words)));
    Options options = new Options(file.at(setting.node().span()), values);
    if (keyword == Keyword.LOOP && options.one("max").isEmpty()) {
      findings.error(
          options.place(),
          Code.BAD_VALUE,
          "the loop at '" + node + "' has no bound",
          "Write `loop " + node + " max 3`.");
    }
    if (keyword == Keyword.ERROR) {
      draft(node).set(keyword, scope.orAnyException(options));
    } else if (isFirst("`" + keyword.word() + " " + node + "`", setting.node())) {
      draft(node).set(keyword, options);
    }
  }

  /** Returns what the annotation calls an option. Only the arrow differs. */
  private static String option(Keyword keyword, String key) {
    if (!key.equals(Setting.TARGETS)) {
      return key;
    }
    return switch (keyword) {
      case PAUSE -> "onExpiry";
      case LOOP -> "otherwise";
      default -> "to";
    };
  }

  private List<Located<String>> values(Keyword keyword, String key, List<Word> words) {
    if (key.equals(Setting.TARGETS) && keyword != Keyword.ERROR && words.size() > 1) {
      findings.error(
          file.at(words.get(1).span()),
          Code.SYNTAX,
          "the arrow of a `" + keyword.word() + "` leads to one node",
          "Lead to a node of its own, and fork from there.");
    }
    return switch (key) {
      case Setting.TARGETS -> targets(words);
      case "on", "response" -> words.stream().map(this::located).map(scope::resolve).toList();
      case "per" -> List.of(located(words.get(0), "run", LoopSpec.RUN));
      default -> words.stream().map(this::located).toList();
    };
  }

  private boolean isFirst(String what, Word word) {
    Word earlier = settled.putIfAbsent(what, word);
    if (earlier != null) {
      findings.error(
          file.at(word.span()),
          Code.SYNTAX,
          what + " is stated twice",
          "Merge this into the statement on line " + earlier.span().line() + ".");
    }
    return earlier == null;
  }

  /** A name with no method still becomes a node, so that its edges count. */
  private String subject(Word word) {
    String name = word.text();
    if (methods.named(name).isEmpty() && !drafts.containsKey(name)) {
      findings.error(
          file.at(word.span()),
          Code.UNKNOWN_NODE,
          "there is no node '" + name + "'",
          findings.didYouMean(
              name,
              methods.names(),
              "A statement is about a method of the class. Name one, or add it."));
    }
    mention(name, word);
    return name;
  }

  private boolean isStart(Word word) {
    boolean wrongCase =
        !word.quoted()
            && !word.is("start")
            && word.text().equalsIgnoreCase("start")
            && methods.named(word.text()).isEmpty();
    if (wrongCase) {
      findings.error(
          file.at(word.span()),
          Code.SYNTAX,
          "`" + word.text() + "` is neither a keyword nor a method",
          "Write `start`, in lower case.");
    }
    return wrongCase || word.is("start");
  }

  /** A target with no method is left for the check that reports unknown nodes. */
  private List<Located<String>> targets(List<Word> words) {
    List<Located<String>> targets = new ArrayList<>();
    for (Word word : words) {
      Located<String> target =
          word.is("end") ? located(word, "end", Edge.END) : located(word, "fail", Edge.FAIL);
      if (!methods.named(target.value()).isEmpty()) {
        mention(target.value(), word);
      }
      targets.add(target);
    }
    return targets;
  }

  private void mention(String name, Word word) {
    drafts.computeIfAbsent(name, key -> new NodeDraft(name, file.at(word.span()), findings));
  }

  private NodeDraft draft(String name) {
    return requireNonNull(drafts.get(name));
  }

  private Located<String> located(Word word) {
    return new Located<>(word.text(), file.at(word.span()));
  }

  private Located<String> located(Word word, String keyword, String meaning) {
    return word.is(keyword) ? new Located<>(meaning, file.at(word.span())) : located(word);
  }
}
