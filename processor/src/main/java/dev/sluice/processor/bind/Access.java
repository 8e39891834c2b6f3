package dev.sluice.processor.bind;

import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.shape.Visibility;
import dev.sluice.processor.source.Findings;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Makes sure that the generated class, in the workflow's package, can name and call what it must.
 */
final class Access {
  private final Visibility visibility;
  private final JavaTypes types;
  private final Findings findings;
  private final Set<Element> reported = new HashSet<>();

  Access(Visibility visibility, JavaTypes types, Findings findings) {
    this.types = types;
    this.visibility = visibility;
    this.findings = findings;
  }

  boolean canSee(Element element) {
    return visibility.allows(element);
  }

  boolean canName(TypeMirror type) {
    return hiddenParts(type).findAny().isEmpty();
  }

  /** Reports each part of a type that cannot be named, once for the workflow. */
  void requireVisible(TypeMirror type, Place place) {
    hiddenParts(type)
        .filter(reported::add)
        .forEach(part -> hidden(part, "the type " + part.getSimpleName(), place));
  }

  /** Returns whether all of a type exists, and reports it otherwise. */
  boolean requireResolved(TypeMirror type, Place place) {
    Optional<DeclaredType> missing =
        JavaTypes.parts(type)
            .flatMap(Access::withParents)
            .filter(part -> part.getKind() == TypeKind.ERROR)
            .findFirst();
    missing.ifPresent(
        part -> {
          if (reported.add(part.asElement())) {
            findings.unresolved(place, "the type " + part.asElement().getSimpleName());
          }
        });
    return missing.isEmpty();
  }

  /** Reports a method that declares more than the generated code around its call can pass on. */
  void requireThrowsAtMost(
      ExecutableElement method, Class<? extends Exception> allowed, Place place) {
    for (TypeMirror thrown : method.getThrownTypes()) {
      if (thrown.getKind() == TypeKind.DECLARED
          && !types.fits(thrown, types.of(allowed))
          && !types.fits(thrown, types.of(Error.class))) {
        findings.error(
            place,
            Code.BAD_VALUE,
            "'" + method.getSimpleName() + "' throws " + JavaTypes.show(thrown),
            "Here a method may throw no more than "
                + allowed.getSimpleName()
                + ". Narrow its `throws`.");
      }
    }
  }

  void hidden(Element element, String what, Place place) {
    boolean isPrivate = element.getModifiers().contains(Modifier.PRIVATE);
    findings.error(
        place,
        Code.BAD_VALUE,
        what + (isPrivate ? " is private" : " is in another package, and is not public"),
        "The generated class uses it directly, without reflection.",
        isPrivate ? "Remove `private`." : "Make it public.");
  }

  private static Stream<DeclaredType> withParents(DeclaredType type) {
    TypeElement element = (TypeElement) type.asElement();
    Stream<TypeMirror> parents =
        Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream());
    return Stream.concat(Stream.of(type), parents.flatMap(JavaTypes::parts));
  }

  private Stream<Element> hiddenParts(TypeMirror type) {
    return JavaTypes.parts(type)
        .filter(part -> part.getKind() == TypeKind.DECLARED)
        .map(DeclaredType::asElement)
        .flatMap(visibility::hidden);
  }
}
