package dev.sluice.processor.bind;

import dev.sluice.From;
import dev.sluice.Input;
import dev.sluice.NodeContext;
import dev.sluice.graph.GraphNode.Trait;
import dev.sluice.graph.Read;
import dev.sluice.processor.binding.Parameter;
import dev.sluice.processor.binding.Parameter.Role;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.read.Annotations;
import dev.sluice.processor.read.Options;
import dev.sluice.processor.source.CodePlace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Sorts the parameters of one node by what they receive. */
final class Parameters {
  private final Scope scope;
  private final NodeModel node;
  private final List<Parameter> all = new ArrayList<>();
  private final List<Argument> reads = new ArrayList<>();
  private Optional<Located<TypeMirror>> previous = Optional.empty();

  Parameters(Scope scope, NodeModel node) {
    this.scope = scope;
    this.node = node;
  }

  List<Parameter> all() {
    return all;
  }

  List<Argument> reads() {
    return reads;
  }

  /** Returns the type of the parameter that receives the output before, if there is one. */
  Optional<Located<TypeMirror>> previous() {
    return previous;
  }

  boolean takeContext() {
    return all.stream().anyMatch(parameter -> parameter.role() == Role.CONTEXT);
  }

  void add(VariableElement parameter, TypeMirror type) {
    List<AnnotationMirror> annotations = Annotations.ofSluice(parameter);
    Place place = CodePlace.of(parameter);
    if (annotations.size() > 1) {
      scope.error(
          new CodePlace(parameter, annotations.get(1), null),
          Code.BAD_VALUE,
          "parameter '" + parameter.getSimpleName() + "' of '" + node.name() + "' has two sources",
          "Keep one of @Input, @From and @History.");
    } else if (annotations.size() == 1) {
      all.add(new Parameter(Role.READ, type));
      read(parameter, annotations.get(0), type);
    } else if (scope.types().is(type, NodeContext.class)) {
      all.add(new Parameter(Role.CONTEXT, type));
    } else if (previous.isEmpty()) {
      all.add(new Parameter(Role.PREVIOUS, type));
      previous = Optional.of(new Located<>(type, place));
    } else {
      previous = Optional.of(new Located<>(scope.types().unknown(), place));
      scope.error(
          place,
          Code.BAD_VALUE,
          "node '" + node.name() + "' has more than one parameter without an annotation",
          fixForTwo());
    }
  }

  private String fixForTwo() {
    if (node.is(Trait.JOIN)) {
      return "A join reads its branches by name. Mark each with `@From(\"node\")`.";
    }
    return (scope.reading().model().start().targetNames().contains(node.name())
            ? "A run has one input, so put several values in a record.\n"
            : "Only one can receive the output of the node before.\n")
        + "Mark the others with `@Input`, `@From(\"node\")` or `@History(\"node\")`.";
  }

  private void read(VariableElement parameter, AnnotationMirror annotation, TypeMirror type) {
    JavaTypes types = scope.types();
    Place place = CodePlace.of(parameter);
    Options options =
        new Annotations(scope.reading().types(), scope.findings()).options(parameter, annotation);
    List<Located<String>> sources = options.all("value");
    boolean isInput = Annotations.is(annotation, Input.class);
    if (!isInput
        && (sources.isEmpty() || Set.copyOf(Located.values(sources)).size() < sources.size())) {
      scope.error(
          options.place(),
          Code.BAD_VALUE,
          "parameter '"
              + parameter.getSimpleName()
              + "' reads "
              + (sources.isEmpty() ? "no node" : "a node twice"),
          "Name each node that it reads once.");
    }
    if (isInput) {
      reads.add(
          new Argument(
              place, Read.Kind.LATEST, List.of(new Located<>(Read.INPUT, place)), type, type));
    } else if (Annotations.is(annotation, From.class)) {
      Optional<TypeMirror> content = types.content(type, Optional.class);
      Read.Kind kind = content.isPresent() ? Read.Kind.OPTIONAL : Read.Kind.LATEST;
      reads.add(new Argument(place, kind, sources, type, content.orElse(type)));
    } else {
      Optional<TypeMirror> item =
          types
              .content(type, Iterable.class)
              .filter(held -> types.fits(types.of(List.class, held), type));
      if (item.isEmpty()) {
        scope.mismatch(
            place,
            "@History gives a List, but '"
                + parameter.getSimpleName()
                + "' is "
                + JavaTypes.show(type),
            "Declare it as a `List<T>`, or use `@From` for the latest output alone.");
      }
      reads.add(
          new Argument(place, Read.Kind.HISTORY, sources, type, item.orElse(types.unknown())));
    }
  }
}
