package dev.sluice.processor.read;

import dev.sluice.processor.source.CodePlace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/**
 * A method of a workflow class, declared or inherited.
 *
 * @param declarations the one that is called, then those that it overrides, nearest first
 */
public record Method(List<ExecutableElement> declarations) {

  /** Returns the declaration that is called. */
  public ExecutableElement element() {
    return declarations.get(0);
  }

  /** Returns the method's name. */
  public String name() {
    return element().getSimpleName().toString();
  }

  /** Returns a parameter, from the nearest declaration that has annotations for it. */
  public VariableElement parameter(int index) {
    return nearestAnnotated(declaration -> declaration.getParameters().get(index));
  }

  /**
   * Returns the nearest declaration with Sluice's annotations: an override need not repeat them.
   */
  ExecutableElement annotated() {
    return nearestAnnotated(Function.identity());
  }

  /** Returns Sluice's annotations on the method. */
  List<AnnotationMirror> annotations() {
    return Annotations.ofSluice(annotated());
  }

  /** Returns where the first of Sluice's annotations is, on the method or else on a parameter. */
  Optional<CodePlace> firstAnnotation() {
    return Stream.<Element>concat(
            Stream.of(annotated()),
            IntStream.range(0, element().getParameters().size()).mapToObj(this::parameter))
        .flatMap(
            part ->
                Annotations.ofSluice(part).stream()
                    .map(mirror -> new CodePlace(part, mirror, null)))
        .findFirst();
  }

  private <E extends Element> E nearestAnnotated(Function<ExecutableElement, E> part) {
    return declarations.stream()
        .map(part)
        .filter(candidate -> !Annotations.ofSluice(candidate).isEmpty())
        .findFirst()
        .orElse(part.apply(element()));
  }
}
