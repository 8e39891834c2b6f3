package dev.sluice.processor.read;

import dev.sluice.Each;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.dsl.Keyword;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.processor.model.EachSpec;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.LoopSpec;
import dev.sluice.processor.model.NodeBuilder;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.PauseSpec;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.RetrySpec;
import dev.sluice.processor.model.RouterSpec;
import dev.sluice.processor.model.SubflowSpec;
import dev.sluice.processor.source.Findings;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers the edges and settings of one node, in the same way for both syntaxes. */
final class NodeDraft {
  private final NodeBuilder builder;
  private final Values values;
  private final List<Link> routes = new ArrayList<>();
  private final List<Link> errors = new ArrayList<>();
  private Optional<Located<String>> routeOn = Optional.empty();
  private @Nullable Place router;

  NodeDraft(String name, Place place, Findings findings) {
    this.builder = NodeModel.builder(name, place);
    this.values = new Values(findings);
  }

  /** Returns a link that is placed at its first target. */
  static Link link(
      Edge.Kind kind,
      List<Located<String>> labels,
      List<Located<String>> targets,
      Place statement) {
    return new Link(kind, labels, targets, targets.isEmpty() ? statement : targets.get(0).place());
  }

  void next(List<Located<String>> targets) {
    builder.next(new Link(Edge.Kind.NEXT, List.of(), targets, targets.get(0).place()));
  }

  /** Makes the node a router, with its errors at this place. */
  void router(Place place, Optional<Located<String>> accessor) {
    router = place;
    routeOn = accessor;
  }

  void route(List<Located<String>> labels, List<Located<String>> targets, Place place) {
    List<Located<String>> plain =
        labels.stream().filter(label -> !label.value().equals(Route.DEFAULT)).toList();
    if (!plain.isEmpty() || labels.isEmpty()) {
      routes.add(new Link(Edge.Kind.ROUTE, plain, targets, place));
    }
    labels.stream()
        .filter(label -> label.value().equals(Route.DEFAULT))
        .forEach(
            label -> routes.add(new Link(Edge.Kind.DEFAULT, List.of(), targets, label.place())));
  }

  /** Applies a statement that names a node, or the annotation that means the same. */
  void set(Keyword setting, Options options) {
    Place place = options.place();
    switch (setting) {
      case RETRY -> builder.retry(retry(options));
      case TIMEOUT -> options.one("value").map(values::duration).ifPresent(builder::timeout);
      case DELAY -> options.one("value").map(values::duration).ifPresent(builder::delay);
      case PAUSE -> builder.pause(pause(options));
      case LOOP -> builder.loop(loop(options));
      case EACH -> builder.each(each(options));
      case ERROR ->
          errors.add(new Link(Edge.Kind.ERROR, options.all("on"), options.all("to"), place));
      case SUBFLOW -> builder.subflow(new SubflowSpec(place, Optional.empty()));
      case JOIN -> builder.trait(Trait.JOIN, place);
      case CANCEL_OTHERS -> builder.trait(Trait.CANCELS_OTHERS, place);
      case AT_MOST_ONCE -> builder.trait(Trait.AT_MOST_ONCE, place);
      case IMPORT, RESULT, ROUTE -> throw new IllegalArgumentException(setting + " is no setting");
    }
  }

  NodeModel build() {
    if (router != null) {
      builder.router(new RouterSpec(router, routeOn, routes, false, List.of()));
    }
    return builder.errors(errors).build();
  }

  private RetrySpec retry(Options options) {
    Function<String, Located<String>> value = key -> orDefault(options, Retry.class, key);
    return new RetrySpec(
        options.place(),
        options.all("on"),
        values.integer(value.apply("attempts")),
        values.duration(value.apply("delay")),
        values.number(value.apply("factor")),
        values.duration(value.apply("maxDelay")),
        values.number(value.apply("jitter")),
        options.one("onlyIf"),
        options.one("delayFrom"),
        values.flag(value.apply("timeouts")),
        values.flag(value.apply("overlap")));
  }

  private PauseSpec pause(Options options) {
    return new PauseSpec(
        options.place(),
        options.one("response"),
        "",
        options.one("expires").map(values::duration),
        options.one("onExpiry"),
        options.one("check"),
        options.one("auto"));
  }

  private LoopSpec loop(Options options) {
    // A missing max has been reported; the stand-in keeps its cycle from being reported too.
    Located<Integer> max =
        options.one("max").map(values::integer).orElse(new Located<>(2, options.place()));
    return new LoopSpec(options.place(), max, options.one("per"), options.one("otherwise"));
  }

  private EachSpec each(Options options) {
    return new EachSpec(
        options.place(),
        options.one("of"),
        values.integer(orDefault(options, Each.class, "parallelism")),
        options.one("fallback"));
  }

  /** The annotations are where defaults are stated, for files too. */
  private static Located<String> orDefault(
      Options options, Class<? extends Annotation> type, String key) {
    return options.one(key).orElseGet(() -> new Located<>(defaultOf(type, key), options.place()));
  }

  private static String defaultOf(Class<? extends Annotation> type, String key) {
    try {
      return String.valueOf(type.getMethod(key).getDefaultValue());
    } catch (NoSuchMethodException e) {
      throw new LinkageError("sluice-runtime and sluice-processor differ in version", e);
    }
  }
}
