package dev.sluice.processor.bind;

import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.graph.Read;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.model.EachSpec;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.lang.model.type.TypeMirror;

/** Infers a workflow's input: the narrowest of the types that read it. */
final class InputType {
  private final Scope scope;
  private final JavaTypes types;
  private final List<Demand> demands = new ArrayList<>();
  private boolean hidden;

  /** A node's wish for an input of one type; it would settle for any that fits {@code accepts}. */
  private record Demand(String node, Place place, TypeMirror type, TypeMirror accepts) {}

  InputType(Scope scope) {
    this.scope = scope;
    this.types = scope.types();
  }

  /** Takes whether the graph is whole: no other error hides a part of it. */
  TypeMirror infer(Collection<TypedNode> nodes, ValueFlow flow, boolean whole) {
    for (TypedNode node : nodes) {
      if (!node.model().is(Trait.JOIN)
          && flow.into(node.name()).stream()
              .anyMatch(arrival -> arrival.from().equals(Edge.START))) {
        node.takes().ifPresent(takes -> addFirstNode(node, takes));
      }
    }
    forEachRead(nodes, false, this::add);
    List<Demand> direct = List.copyOf(demands);
    forEachRead(
        nodes,
        true,
        (node, read) -> {
          boolean readAsList =
              direct.stream()
                  .anyMatch(demand -> types.holds(demand.type(), List.class, read.value()));
          if (!readAsList) {
            add(node, read);
          }
        });
    if (demands.isEmpty()) {
      // A node that is cut off by another error may be the one that would have read it.
      return hidden || !whole ? types.unknown() : types.nothing();
    }
    return narrowest();
  }

  private void addFirstNode(TypedNode node, Located<TypeMirror> takes) {
    TypeMirror type = types.boxed(takes.value());
    Optional<EachSpec> each = node.model().each();
    if (JavaTypes.isUnknown(type)) {
      hidden = true;
    } else if (each.isEmpty()) {
      demands.add(new Demand(node.name(), takes.place(), type, type));
    } else if (each.get().of().isEmpty()) {
      demands.add(
          new Demand(
              node.name(), takes.place(), types.of(List.class, type), types.anyListOf(type)));
    }
  }

  private static void forEachRead(
      Collection<TypedNode> nodes, boolean histories, BiConsumer<TypedNode, Argument> action) {
    for (TypedNode node : nodes) {
      node.parameters().reads().stream()
          .filter(
              read ->
                  read.readsInput()
                      && (read.kind() == Read.Kind.HISTORY) == histories
                      && JavaTypes.isValue(read.value()))
          .forEach(read -> action.accept(node, read));
    }
  }

  private void add(TypedNode node, Argument read) {
    TypeMirror type = types.boxed(read.value());
    demands.add(new Demand(node.name(), read.place(), type, type));
  }

  private TypeMirror narrowest() {
    Demand best = demands.get(0);
    for (Demand demand : demands) {
      if (!types.fits(best.type(), demand.accepts()) && types.fits(demand.type(), best.accepts())) {
        best = demand;
      }
    }
    TypeMirror input = best.type();
    for (Demand demand : demands) {
      if (!types.fits(best.type(), demand.accepts())) {
        scope.mismatch(
            demand.place(),
            "'%s' reads the input as %s, but '%s' reads it as %s"
                .formatted(
                    demand.node(),
                    JavaTypes.show(demand.type(), best.type()),
                    best.node(),
                    JavaTypes.show(best.type(), demand.type())),
            "A run has one input, so one of these types must fit all the others.");
        input = types.unknown();
      }
    }
    scope.access().requireVisible(input, best.place());
    return input;
  }
}
