package dev.sluice.processor.bind;

import dev.sluice.graph.Edge;
import dev.sluice.processor.binding.Accessor;
import dev.sluice.processor.binding.Label;
import dev.sluice.processor.binding.RouterBinding;
import dev.sluice.processor.binding.RouterBinding.Kind;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.RouterSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Resolves the labels of routers, and finds those that do not exist or are routed twice. */
final class Routers {
  private final Scope scope;

  Routers(Scope scope) {
    this.scope = scope;
  }

  Optional<BoundRouter> bind(String node, RouterSpec spec, TypeMirror output) {
    spec.routes().stream()
        .filter(route -> route.kind() == Edge.Kind.DEFAULT)
        .skip(1)
        .forEach(route -> duplicate(route.place(), "router '" + node + "' has two default routes"));
    if (JavaTypes.isNothing(output)) {
      scope.mismatch(
          spec.place(),
          "router '" + node + "' returns nothing to route on",
          "Return the label, or a value that holds it.");
    }
    if (!JavaTypes.isValue(output)) {
      return Optional.empty();
    }
    Optional<Accessor> accessor =
        spec.on().flatMap(name -> new Accessors(scope).find(output, name));
    if (spec.on().isPresent() && accessor.isEmpty()) {
      return Optional.empty();
    }
    TypeMirror given = scope.types().boxed(accessor.map(Accessor::type).orElse(output));
    Optional<TypeMirror> item = scope.types().content(given, Collection.class);
    Optional<LabelType> labels = LabelType.of(item.orElse(given), scope.types());
    if (labels.isEmpty()) {
      reportNoLabel(node, spec, given);
    }
    return labels.map(type -> resolve(node, spec, accessor, type, item.isPresent()));
  }

  private BoundRouter resolve(
      String node, RouterSpec spec, Optional<Accessor> accessor, LabelType type, boolean many) {
    scope.access().requireVisible(type.type(), spec.place());
    ((TypeElement) type.type().asElement())
        .getPermittedSubclasses()
        .forEach(subtype -> scope.access().requireResolved(subtype, spec.place()));
    Set<Label> routed = new LinkedHashSet<>();
    List<List<Label>> routes = new ArrayList<>();
    Map<Link, List<TypeMirror>> narrowed = new HashMap<>();
    for (Link route : spec.routes()) {
      if (route.kind() == Edge.Kind.ROUTE) {
        List<Label> labels =
            route.labels().stream()
                .flatMap(text -> label(node, text, type, routed).stream())
                .toList();
        routes.add(labels);
        if (route.labels().isEmpty()) {
          scope.error(
              route.place(),
              Code.BAD_VALUE,
              "a route of '" + node + "' has no label",
              "It could never be taken. Give it one, or remove it.");
        }
        if (type.kind() == Kind.SEALED && accessor.isEmpty() && !many) {
          narrowed.put(route, labels.stream().map(type::narrowed).toList());
        }
      }
    }
    return new BoundRouter(
        new RouterBinding(accessor, type.kind(), type.type(), many, routes),
        new RouterSpec(spec.place(), spec.on(), spec.routes(), many, type.namesBesides(routed)),
        narrowed);
  }

  private Optional<Label> label(
      String node, Located<String> text, LabelType type, Set<Label> routed) {
    List<Label> meanings = type.meanings(text.value());
    if (meanings.size() != 1) {
      reportUnknown(node, text, type, meanings);
      return Optional.empty();
    }
    Label label = meanings.get(0);
    scope.access().requireVisible(type.narrowed(label), text.place());
    type.overlap(label, routed)
        .ifPresent(
            earlier -> {
              String both =
                  earlier instanceof Label.Subtype other && !earlier.equals(label)
                      ? "routes for both "
                          + other.type().getSimpleName()
                          + " and "
                          + text.value()
                          + ", and one is a subtype of the other"
                      : "two routes for '" + text.value() + "'";
              duplicate(text.place(), "router '" + node + "' has " + both);
            });
    routed.add(label);
    return Optional.of(label);
  }

  private void duplicate(Place place, String message) {
    scope.error(
        place,
        Code.DUPLICATE_LABEL,
        message,
        "Only one could be taken. Remove the other or, to start both targets, write "
            + scope.syntax().choose("`to = {\"a\", \"b\"}`.", "`-> (a, b)`."));
  }

  private void reportUnknown(
      String node, Located<String> text, LabelType type, List<Label> meanings) {
    String name = text.value();
    String message = "router '" + node + "' gives " + JavaTypes.show(type.type()) + ", which has ";
    if (!meanings.isEmpty()) {
      String example = type.narrowed(meanings.get(0)).toString();
      scope.error(
          text.place(),
          Code.UNKNOWN_LABEL,
          message + "several subtypes called '" + name + "'",
          "Qualify the name, as in " + example + ".");
      return;
    }
    scope.error(
        text.place(),
        Code.UNKNOWN_LABEL,
        message + "no label '" + name + "'",
        "This route could never be taken.",
        labelFix(name, type));
  }

  private String labelFix(String name, LabelType type) {
    if (name.matches("(?i)default|else|otherwise|[*_]?")) {
      return "For the default route, write "
          + scope.syntax().choose("`when = Route.DEFAULT`.", "`default`, without quotes.");
    }
    if (name.contains(",") || name.contains("|")) {
      return "List several labels as in "
          + scope.syntax().choose("`when = {\"A\", \"B\"}`.", "`A, B -> node`.");
    }
    String listed =
        type.kind() == Kind.INT
            ? "Write a whole number."
            : "Its labels are " + Words.list(type.names(), "and") + ".";
    if (name.contains("<") || name.contains(">") || name.contains("=")) {
      return "A label is a value, not a condition: test that in the method, and return the outcome. "
          + listed;
    }
    return scope
        .findings()
        .didYouMean(name.substring(name.lastIndexOf('.') + 1), type.names(), listed);
  }

  private void reportNoLabel(String node, RouterSpec spec, TypeMirror given) {
    String field = new Accessors(scope).ofALabel(given).orElse("field");
    String accessor =
        scope.syntax().code("@Node(routeOn = \"%2$s\")", "route %s by %s", node, field);
    scope.mismatch(
        spec.on().map(Located::place).orElse(spec.place()),
        "router '" + node + "' cannot route on " + JavaTypes.show(given),
        "A label is an enum, String, int, boolean or sealed type, or a collection of one of those.",
        spec.on().isPresent()
            ? "Name an accessor that returns one."
            : "Return one, or name the accessor that does: " + accessor + ".");
  }
}
