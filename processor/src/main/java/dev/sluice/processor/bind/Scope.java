package dev.sluice.processor.bind;

import dev.sluice.processor.binding.Helper;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.model.Syntax;
import dev.sluice.processor.read.Method;
import dev.sluice.processor.read.Reading;
import dev.sluice.processor.shape.ShapeReader;
import dev.sluice.processor.source.Findings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** What every part of binding one workflow needs. */
record Scope(
    TypeElement workflow,
    Reading reading,
    JavaTypes types,
    Access access,
    ShapeReader shapes,
    Findings findings) {

  Syntax syntax() {
    return reading.model().syntax();
  }

  void error(Place place, Code code, String message, String... hint) {
    findings.error(place, code, message, hint);
  }

  void mismatch(Place place, String message, String... hint) {
    findings.error(place, Code.TYPE_MISMATCH, message, hint);
  }

  /**
   * Returns the signature of a method of the workflow class, or reports why it cannot be called.
   *
   * @param role what the method is used as, such as "node"
   */
  Optional<Helper> callable(List<Method> namesakes, String role, Place place) {
    ExecutableElement method = namesakes.get(0).element();
    String what = role + " '" + method.getSimpleName() + "'";
    if (namesakes.size() > 1) {
      error(
          place,
          Code.BAD_VALUE,
          what + " is overloaded",
          "The name must stand for one method. Rename the others.");
      return Optional.empty();
    }
    if (!method.getTypeParameters().isEmpty()) {
      error(
          place,
          Code.BAD_VALUE,
          what + " has type parameters",
          "The types along its edges could not be checked. Give it concrete types.");
      return Optional.empty();
    }
    if (!access.canSee(method)) {
      access.hidden(method, what, place);
    }
    ExecutableType signature = types.signature((DeclaredType) workflow.asType(), method);
    List<TypeMirror> parameters = List.copyOf(signature.getParameterTypes());
    parameters.forEach(parameter -> access.requireVisible(parameter, place));
    boolean resolved =
        Stream.concat(parameters.stream(), Stream.of(signature.getReturnType()))
            .allMatch(type -> access.requireResolved(type, place));
    return resolved
        ? Optional.of(new Helper(method, parameters, signature.getReturnType()))
        : Optional.empty();
  }
}
