package dev.sluice.processor.bind;

import dev.sluice.graph.Edge;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.analysis.ValueFlow.Arrival;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Infers a workflow's result from the values that reach the end, or checks the one stated. */
final class ResultType {
  private final Scope scope;
  private final JavaTypes types;
  private final Cargo cargo;

  private record End(Arrival arrival, TypeMirror type) {}

  ResultType(Scope scope, Cargo cargo) {
    this.scope = scope;
    this.types = scope.types();
    this.cargo = cargo;
  }

  /** Takes whether the graph is whole: no other error hides a part of it. */
  TypeMirror infer(ValueFlow flow, boolean whole) {
    List<End> ends =
        flow.results().stream()
            .flatMap(
                arrival ->
                    cargo.of(arrival).stream()
                        .filter(JavaTypes::isValue)
                        .map(type -> new End(arrival, type)))
            .toList();
    Optional<Located<String>> stated = scope.reading().result();
    if (stated.isPresent()) {
      return scope
          .reading()
          .types()
          .get(stated.get())
          .map(type -> check(type, stated.get().place(), ends, whole))
          .orElse(types.unknown());
    }
    if (ends.isEmpty()) {
      return whole ? types.nothing() : types.unknown();
    }
    TypeMirror result =
        only(ends.stream().map(End::type).toList())
            .or(() -> only(ends.stream().map(end -> cargo.whole(end.arrival())).toList()))
            .orElseGet(() -> reportDifference(ends));
    scope.access().requireVisible(result, ends.get(0).arrival().target().place());
    return result;
  }

  private Optional<TypeMirror> only(List<TypeMirror> all) {
    return Optional.of(all.get(0))
        .filter(first -> all.stream().allMatch(type -> types.same(type, first)));
  }

  private TypeMirror check(TypeMirror stated, Place place, List<End> ends, boolean whole) {
    TypeMirror result = types.withWildcards(types.boxed(stated));
    String name = JavaTypes.show(stated);
    scope.access().requireVisible(result, place);
    if (ends.isEmpty() && !types.is(result, Void.class) && whole) {
      scope.error(
          place,
          Code.MISSING_RESULT,
          "the result is stated as " + name + ", but no path ends with a value",
          "Return it from the last node, or remove `result`.");
    }
    for (End end : ends) {
      if (!types.fits(end.type(), result)) {
        scope.error(
            end.arrival().target().place(),
            Code.RESULT_TYPE,
            "the result is " + JavaTypes.show(stated, end.type()) + ", but " + ending(end, stated),
            "Return "
                + name
                + " there, lead on to a node that does, or state a `result` that fits both.");
      }
    }
    // A class literal has no type arguments, so they come from the ends where those agree.
    return shared(ends)
        .filter(
            type ->
                result instanceof DeclaredType declared
                    && type.asElement().equals(declared.asElement()))
        .<TypeMirror>map(type -> type)
        .findFirst()
        .orElse(result);
  }

  private TypeMirror reportDifference(List<End> ends) {
    End first = ends.get(0);
    End other =
        ends.stream()
            .filter(end -> !types.same(end.type(), first.type()))
            .findFirst()
            .orElseThrow();
    Optional<DeclaredType> shared =
        shared(ends)
            .filter(
                type ->
                    ends.stream().anyMatch(end -> types.same(end.type(), type))
                        || !isFromJavaBase(type))
            .findFirst();
    String name = shared.map(type -> type.asElement().getSimpleName().toString()).orElse("Object");
    String statement = scope.syntax().code("@Workflow(result = %s.class)", "result %s", name);
    scope.error(
        other.arrival().target().place(),
        Code.RESULT_TYPE,
        "the result has no one type: "
            + ending(other, first.type())
            + ", and "
            + ending(first, other.type()),
        shared.isPresent()
            ? "State the type that fits them all: " + statement + "."
            : "Return the same type from both, or state one that fits them all, as in "
                + statement
                + ".\nIf a run should not end at one of them, give that node an edge to the next.");
    return shared.isPresent() ? shared.get() : types.unknown();
  }

  /** Types such as Record and Comparable are shared by accident, and make poor suggestions. */
  private static boolean isFromJavaBase(DeclaredType type) {
    return type.toString().startsWith("java.lang.") || type.toString().startsWith("java.io.");
  }

  private Stream<DeclaredType> shared(List<End> ends) {
    return ends.stream()
        .limit(1)
        .flatMap(first -> types.supertypes(first.type()).stream())
        .filter(
            type ->
                scope.access().canName(type)
                    && ends.stream().allMatch(end -> types.fits(end.type(), type)));
  }

  private static String ending(End end, TypeMirror beside) {
    String from = end.arrival().from();
    return (from.equals(Edge.START) ? "the start" : Words.quote(from))
        + " ends the run with "
        + JavaTypes.show(end.type(), beside);
  }
}
