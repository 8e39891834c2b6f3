package dev.sluice.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sluice.Node;
import dev.sluice.Route;
import dev.sluice.dsl.Keyword;
import dev.sluice.graph.Edge;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Output;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Findings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;

/** Reads the nodes of a workflow from the annotations on its methods. */
final class AnnotationReader {
  private static final Map<String, Keyword> SETTINGS =
      Map.ofEntries(
          Map.entry("Retry", Keyword.RETRY),
          Map.entry("Timeout", Keyword.TIMEOUT),
          Map.entry("Delay", Keyword.DELAY),
          Map.entry("Pause", Keyword.PAUSE),
          Map.entry("Loop", Keyword.LOOP),
          Map.entry("Each", Keyword.EACH),
          Map.entry("OnError", Keyword.ERROR),
          Map.entry("Subflow", Keyword.SUBFLOW),
          Map.entry("Join", Keyword.JOIN),
          Map.entry("CancelOthers", Keyword.CANCEL_OTHERS),
          Map.entry("AtMostOnce", Keyword.AT_MOST_ONCE));

  private final Annotations annotations;
  private final TypeScope scope;
  private final Findings findings;

  AnnotationReader(Annotations annotations, TypeScope scope, Findings findings) {
    this.annotations = annotations;
    this.scope = scope;
    this.findings = findings;
  }

  /** Returns whether one of Sluice's annotations for methods has this simple name. */
  static boolean isMethodAnnotation(String simpleName) {
    return SETTINGS.containsKey(simpleName)
        || simpleName.equals("Node")
        || simpleName.equals("Route");
  }

  Stated read(Options workflow, Methods methods) {
    Link start = NodeDraft.link(Edge.Kind.NEXT, List.of(), workflow.all("start"), workflow.place());
    Map<String, NodeModel> nodes = new TreeMap<>();
    List<Method> strays = new ArrayList<>();
    methods.stream()
        .forEach(
            method -> {
              if (Annotations.find(method.annotated(), Node.class).isPresent()) {
                nodes.computeIfAbsent(method.name(), name -> node(method));
              } else {
                method
                    .firstAnnotation()
                    .ifPresent(
                        place -> {
                          reportStray(method, place);
                          strays.add(method);
                        });
              }
            });
    adopt(strays, start, nodes);
    return new Stated(start, List.copyOf(nodes.values()), workflow.one("result"));
  }

  private void reportStray(Method method, CodePlace place) {
    String annotation = "@" + Annotations.simpleName(requireNonNull(place.annotation()));
    findings.error(
        place,
        Code.BAD_VALUE,
        "'" + method.name() + "' has " + annotation + " but is not a node",
        annotation
            + " would do nothing. Add Sluice's `@Node` to the method, or remove "
            + annotation
            + ".");
  }

  /** Takes as nodes the strays that edges lead to, so that one forgotten @Node is one error. */
  private void adopt(List<Method> strays, Link start, Map<String, NodeModel> nodes) {
    List<NodeModel> candidates = strays.stream().map(this::node).toList();
    Set<String> targets = new HashSet<>(start.targetNames());
    Stream.concat(nodes.values().stream(), candidates.stream())
        .flatMap(node -> node.links().stream())
        .forEach(link -> targets.addAll(link.targetNames()));
    candidates.stream()
        .filter(node -> targets.contains(node.name()))
        .forEach(
            node ->
                nodes.putIfAbsent(node.name(), node.toBuilder().output(Output.UNKNOWN).build()));
  }

  private NodeModel node(Method method) {
    Place place = CodePlace.of(method.annotated());
    NodeDraft draft = new NodeDraft(method.name(), place, findings);
    Optional<Located<String>> routeOn = Optional.empty();
    boolean hasRoutes = false;
    for (AnnotationMirror mirror : method.annotations()) {
      Options options = annotations.options(method.annotated(), mirror);
      Keyword setting = SETTINGS.get(Annotations.simpleName(mirror));
      if (setting != null) {
        draft.set(setting, setting == Keyword.ERROR ? scope.orAnyException(options) : options);
      } else if (Annotations.is(mirror, Route.class)) {
        draft.route(options.all("when"), options.all("to"), options.place());
        hasRoutes = true;
      } else {
        routeOn = options.one("routeOn");
        if (!options.all("next").isEmpty()) {
          draft.next(options.all("next"));
        }
      }
    }
    if (hasRoutes || routeOn.isPresent()) {
      draft.router(routeOn.map(Located::place).orElse(place), routeOn);
    }
    return draft.build();
  }
}
