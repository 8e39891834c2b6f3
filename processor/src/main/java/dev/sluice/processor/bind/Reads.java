package dev.sluice.processor.bind;

import dev.sluice.graph.Read;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.ReadSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import javax.lang.model.type.TypeMirror;

/**
 * Checks {@code @From} and {@code @History} against what they read, and decides what is spliced.
 */
final class Reads {
  private final Scope scope;
  private final JavaTypes types;
  private final Cargo cargo;

  Reads(Scope scope, Cargo cargo) {
    this.scope = scope;
    this.types = scope.types();
    this.cargo = cargo;
  }

  ReadSpec bind(Argument read) {
    List<String> spliced = new ArrayList<>();
    for (Located<String> source : read.sources()) {
      TypeMirror given = typeOf(source.value());
      if (read.kind() == Read.Kind.HISTORY && types.holds(given, List.class, read.value())) {
        spliced.add(source.value());
      } else if (!types.fits(given, read.value())) {
        report(read, source, given);
      }
    }
    return new ReadSpec(
        read.place(), read.kind(), read.sources(), spliced, JavaTypes.show(read.declared()));
  }

  private TypeMirror typeOf(String source) {
    TypedNode node = cargo.nodes().get(source);
    return node != null
        ? node.output()
        : source.equals(Read.INPUT) ? cargo.input() : types.unknown();
  }

  private void report(Argument read, Located<String> source, TypeMirror given) {
    String reads =
        (read.kind() == Read.Kind.HISTORY ? "@History" : "@From")
            + " reads '"
            + source.value()
            + "'";
    if (JavaTypes.isNothing(given)) {
      scope.mismatch(
          source.place(),
          reads + ", which gives nothing",
          "Return a value from it, or read another node.");
      return;
    }
    String type = JavaTypes.show(given, read.value());
    String declared =
        switch (read.kind()) {
          case LATEST -> type;
          case OPTIONAL -> "Optional<" + type + ">";
          case HISTORY -> "List<" + type + ">";
        };
    scope.mismatch(
        source.place(),
        reads + " as " + JavaTypes.show(read.value(), given) + ", but it gives " + type,
        types.holds(given, Future.class, read.value())
            ? Cargo.RETURN_A_STAGE
            : read.sources().size() == 1
                ? "Declare the parameter as " + declared + "."
                : "Use a type that fits every node that it reads, or a parameter for each.");
  }
}
