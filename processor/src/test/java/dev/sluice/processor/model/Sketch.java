package dev.sluice.processor.model;

import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.graph.Read;
import dev.sluice.processor.analysis.Analysis;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Builds a model from a line for each node, with no compiler. A line is a name, a colon, and
 * statements with semicolons between, as in {@code a: next b c; error h; loop 3 per x otherwise y}.
 * The line of {@code start} lists the first nodes. A slash between spaces ends a line too. Times
 * are in milliseconds.
 */
public final class Sketch {
  /** The place of a statement: its node and its text. */
  public record Spot(String node, String statement) implements Place {
    @Override
    public String toString() {
      return (node + ": " + statement).strip();
    }
  }

  private final NodeBuilder node;
  private final List<Link> routes = new ArrayList<>();
  private final List<Link> errors = new ArrayList<>();
  private final List<ReadSpec> reads = new ArrayList<>();
  private boolean manyLabels;
  private Spot place;
  private List<String> words = List.of();

  private Sketch(String name) {
    place = new Spot(name, "");
    node = NodeModel.builder(name, place);
  }

  public static Analysis analyse(String text) {
    return Analysis.of(of(text));
  }

  public static WorkflowModel of(String text) {
    return of(text, Syntax.FLOW);
  }

  public static WorkflowModel of(String text, Syntax syntax) {
    Link start = null;
    List<NodeModel> nodes = new ArrayList<>();
    for (String line : text.split("\n| / ", -1)) {
      String[] parts = line.split(":", 2);
      if (parts[0].equals("start")) {
        start = new Sketch("start").read("next" + parts[1]).next().orElseThrow();
      } else {
        nodes.add(new Sketch(parts[0]).read(parts[1]));
      }
    }
    return new WorkflowModel("Sketch", syntax, start, nodes, List.of(), Optional.empty());
  }

  private NodeModel read(String statements) {
    Spot whole = place;
    for (String statement : statements.split(";", -1)) {
      place = new Spot(whole.node(), statement.strip());
      words = List.of(statement.strip().split(" "));
      apply();
    }
    if (!routes.isEmpty()) {
      node.router(new RouterSpec(whole, Optional.empty(), routes, manyLabels, List.of()));
    }
    return node.errors(errors).reads(reads).build();
  }

  private void apply() {
    switch (words.get(0)) {
      case "" -> {}
      case "next" -> node.next(link(Edge.Kind.NEXT));
      case "route" -> routes.add(link(Edge.Kind.ROUTE));
      case "default" -> routes.add(link(Edge.Kind.DEFAULT));
      case "error" -> errors.add(link(Edge.Kind.ERROR));
      case "many" -> manyLabels = true;
      case "void", "label", "unknown" ->
          node.output(Output.valueOf(words.get(0).toUpperCase(Locale.ROOT)));
      case "join" -> node.trait(Trait.JOIN, place);
      case "cancel" -> node.trait(Trait.CANCELS_OTHERS, place);
      case "once" -> node.trait(Trait.AT_MOST_ONCE, place);
      case "from" -> addRead(Read.Kind.LATEST);
      case "optional" -> addRead(Read.Kind.OPTIONAL);
      case "history" -> addRead(Read.Kind.HISTORY);
      case "timeout" -> node.timeout(millis("timeout").orElseThrow());
      case "delay" -> node.delay(millis("delay").orElseThrow());
      case "loop" -> node.loop(new LoopSpec(place, count("loop"), name("per"), name("otherwise")));
      case "each" ->
          node.each(new EachSpec(place, Optional.empty(), count("each"), name("fallback")));
      case "subflow" -> node.subflow(new SubflowSpec(place, Optional.empty()));
      case "pause" ->
          node.pause(
              new PauseSpec(
                  place,
                  Optional.empty(),
                  "{}",
                  millis("expires"),
                  name("to"),
                  Optional.empty(),
                  Optional.empty()));
      case "retry" -> node.retry(retry());
      default -> throw new IllegalArgumentException("no such statement: " + place);
    }
  }

  private RetrySpec retry() {
    return new RetrySpec(
        place,
        name("on").stream().toList(),
        count("retry"),
        millis("delay").orElse(at(Duration.ofMillis(500))),
        at(setting("factor").map(Double::valueOf).orElse(2.0)),
        millis("maxDelay").orElse(at(Duration.ofSeconds(60))),
        at(setting("jitter").map(Double::valueOf).orElse(0.0)),
        Optional.empty(),
        name("delayFrom"),
        at(!words.contains("noTimeouts")),
        at(false));
  }

  private void addRead(Read.Kind kind) {
    reads.add(new ReadSpec(place, kind, names(), List.of(), "Draft"));
  }

  private Link link(Edge.Kind kind) {
    return new Link(kind, List.of(), names(), place);
  }

  private List<Located<String>> names() {
    return words.stream().skip(1).map(this::resolve).toList();
  }

  private Located<String> resolve(String word) {
    return at(Set.of("end", "fail", "run", "input").contains(word) ? "<" + word + ">" : word);
  }

  private Optional<String> setting(String key) {
    return words.contains(key) ? Optional.of(words.get(words.indexOf(key) + 1)) : Optional.empty();
  }

  private Optional<Located<String>> name(String key) {
    return setting(key).map(this::resolve);
  }

  private Located<Integer> count(String key) {
    return at(Integer.valueOf(setting(key).orElseThrow()));
  }

  private Optional<Located<Duration>> millis(String key) {
    return setting(key).map(text -> at(Duration.ofMillis(Long.parseLong(text))));
  }

  private <T> Located<T> at(T value) {
    return new Located<>(value, place);
  }
}
