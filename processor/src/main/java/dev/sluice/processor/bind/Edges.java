package dev.sluice.processor.bind;

import dev.sluice.Failure;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.analysis.ValueFlow.Arrival;
import dev.sluice.processor.binding.Accessor;
import dev.sluice.processor.binding.EachBinding;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.EachSpec;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import javax.lang.model.type.TypeMirror;

/** Checks that each node can take what the edges into it carry. */
final class Edges {
  private final Scope scope;
  private final JavaTypes types;
  private final Cargo cargo;
  private final ValueFlow flow;

  Edges(Scope scope, Cargo cargo, ValueFlow flow) {
    this.scope = scope;
    this.types = scope.types();
    this.cargo = cargo;
    this.flow = flow;
  }

  /** Checks a node that is called once for a visit. */
  void check(TypedNode node) {
    Optional<Located<TypeMirror>> takes =
        node.takes().filter(type -> JavaTypes.isValue(type.value()));
    if (takes.isPresent() && !refusesAsJoin(node, takes.get().place())) {
      TypeMirror wanted = takes.get().value();
      for (Arrival arrival : flow.into(node.name())) {
        cargo.of(arrival).stream()
            .filter(given -> !types.fits(given, wanted))
            .findFirst()
            .ifPresent(given -> report(node, arrival, given, wanted));
      }
    }
  }

  /** Checks a node that is mapped over a list, and finds the list. */
  EachBinding bindEach(TypedNode node, EachSpec each) {
    List<Arrival> arrivals = node.model().is(Trait.JOIN) ? List.of() : flow.into(node.name());
    Optional<Accessor> of = each.of().flatMap(name -> accessor(node, name, arrivals));
    List<TypeMirror> items = new ArrayList<>();
    if (of.isPresent()) {
      Located<String> name = each.of().orElseThrow();
      items.add(
          item(
              node,
              of.get().type(),
              of.get().owner(),
              name.place(),
              "'" + name.value() + "' gives " + JavaTypes.show(of.get().type())));
    } else if (each.of().isEmpty()) {
      for (Arrival arrival : arrivals) {
        for (TypeMirror list : cargo.of(arrival)) {
          String source = cargo.describe(arrival, JavaTypes.show(list));
          items.add(item(node, list, list, arrival.target().place(), source));
        }
      }
    }
    TypeMirror item =
        items.stream()
            .filter(
                candidate ->
                    items.stream().allMatch(other -> types.fits(other, candidate))
                        && scope.access().canName(candidate))
            .findFirst()
            .or(() -> node.takes().map(Located::value).map(types::boxed))
            .orElse(items.isEmpty() ? types.unknown() : types.of(Object.class));
    return new EachBinding(
        of,
        item,
        Optional.of(node.gives()).filter(JavaTypes::isValue),
        new Helpers(scope).fallback(each, item, node.gives()));
  }

  private Optional<Accessor> accessor(
      TypedNode node, Located<String> name, List<Arrival> arrivals) {
    List<TypeMirror> owners =
        arrivals.stream().flatMap(arrival -> cargo.of(arrival).stream()).toList();
    if (owners.isEmpty() || owners.stream().anyMatch(JavaTypes::isUnknown)) {
      return Optional.empty();
    }
    for (Arrival arrival : arrivals) {
      if (JavaTypes.isNothing(cargo.whole(arrival))) {
        scope.mismatch(
            arrival.target().place(),
            "'"
                + node.name()
                + "' takes its list from '"
                + name.value()
                + "', but "
                + cargo.describe(arrival, "nothing"),
            arrival.from().equals(Edge.START)
                ? "Say what type the input has, by adding an `@Input` parameter."
                : "Return the value that holds the list.");
        return Optional.empty();
      }
    }
    Accessors accessors = new Accessors(scope);
    if (owners.stream().allMatch(owner -> types.same(owner, owners.get(0)))) {
      return accessors.find(owners.get(0), name);
    }
    Optional<Accessor> shared = accessors.findShared(owners, name.value());
    if (shared.isEmpty()) {
      scope.mismatch(
          name.place(),
          "the values that reach '" + node.name() + "' share no accessor '" + name.value() + "'",
          "They are "
              + Words.list(owners.stream().map(JavaTypes::show).distinct().toList(), "and")
              + ". Give them an interface that has it.");
    }
    return shared;
  }

  /**
   * Returns the type of a list's items, and reports a list that the node cannot be mapped over.
   *
   * @param arriving the value that is the list, or holds it
   */
  private TypeMirror item(
      TypedNode node, TypeMirror list, TypeMirror arriving, Place place, String source) {
    if (JavaTypes.isUnknown(list)) {
      return list;
    }
    Optional<TypeMirror> item = types.content(list, List.class);
    TypeMirror wanted = node.takes().map(Located::value).orElse(types.unknown());
    if (item.isEmpty()) {
      String of = each(node, new Accessors(scope).ofAList(arriving, wanted).orElse("items"));
      scope.mismatch(
          place,
          "'" + node.name() + "' runs for each item of a List, but " + source,
          "Give it a List, or name the accessor that returns one: " + of + ".");
    } else if (!types.fits(item.get(), wanted)) {
      scope.mismatch(
          place,
          "'" + node.name() + "' takes items of " + JavaTypes.show(wanted) + ", but " + source,
          "It receives one item at a time, so it should take "
              + JavaTypes.show(item.get(), wanted)
              + ".");
      return types.unknown();
    }
    return item.orElse(types.unknown());
  }

  private boolean refusesAsJoin(TypedNode node, Place place) {
    if (node.model().is(Trait.JOIN)) {
      scope.mismatch(
          place,
          "join '" + node.name() + "' has no one node before it to take a value from",
          "The value would depend on which branch came last.",
          node.child().isPresent()
              ? "Put a join in front of this node that reads the branches with `@From` and returns the value."
              : "Name the branch with `@From(\"node\")`, or read them all with `@History`.");
    }
    return node.model().is(Trait.JOIN);
  }

  private void report(TypedNode node, Arrival arrival, TypeMirror given, TypeMirror wanted) {
    String gives = JavaTypes.show(given, wanted);
    scope.mismatch(
        arrival.target().place(),
        "'"
            + node.name()
            + "' takes "
            + JavaTypes.show(wanted, given)
            + ", but "
            + cargo.describe(arrival, gives),
        fix(node, given, wanted));
  }

  private String fix(TypedNode node, TypeMirror given, TypeMirror wanted) {
    if (types.holds(given, List.class, wanted)) {
      return "To run it for each item, add "
          + scope.syntax().choose("`@Each`.", "`each " + node.name() + "`.");
    }
    if (types.holds(given, Future.class, wanted)) {
      return Cargo.RETURN_A_STAGE;
    }
    if (node.child().isPresent()) {
      return "A child's input is the output before it. Put a node in between that returns "
          + JavaTypes.show(wanted)
          + ".";
    }
    String elsewhere =
        JavaTypes.isValue(cargo.input()) && types.fits(cargo.input(), wanted)
            ? "mark it `@Input` to read the run's input."
            : "mark it `@From(\"node\")` to read an earlier output.";
    List<String> arriving =
        flow.into(node.name()).stream()
            .flatMap(arrival -> cargo.of(arrival).stream())
            .filter(type -> !types.fits(type, given) && !JavaTypes.isNothing(given))
            .map(JavaTypes::show)
            .distinct()
            .toList();
    if (!arriving.isEmpty()) {
      return "Other edges bring it "
          + Words.list(arriving, "and")
          + ". Give the parameter a type that fits all, or "
          + elsewhere;
    }
    if (types.is(given, Failure.class)) {
      return "Change the parameter to Failure. Its `cause()` is the exception.";
    }
    return (JavaTypes.isNothing(given)
            ? "Remove the parameter, or "
            : "Change the parameter to " + JavaTypes.show(given) + ", or ")
        + elsewhere
        + new Accessors(scope)
            .ofAList(given, wanted)
            .map(
                list ->
                    "\nTo run it for each item of '" + list + "', add " + each(node, list) + ".")
            .orElse("");
  }

  private String each(TypedNode node, String accessor) {
    return scope.syntax().code("@Each(of = \"%2$s\")", "each %s of %s", node.name(), accessor);
  }
}
