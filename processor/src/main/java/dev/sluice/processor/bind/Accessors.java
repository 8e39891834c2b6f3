package dev.sluice.processor.bind;

import dev.sluice.processor.binding.Accessor;
import dev.sluice.processor.binding.RouterBinding.Kind;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Words;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.shape.Generics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the accessors that {@code routeOn} and {@code of} name. */
final class Accessors {
  private final Scope scope;

  Accessors(Scope scope) {
    this.scope = scope;
  }

  /**
   * Returns the accessor {@code name()}, {@code getName()} or {@code isName()}, or reports why not.
   */
  Optional<Accessor> find(TypeMirror type, Located<String> name) {
    Map<String, Accessor> all = all(type);
    Optional<Accessor> found =
        spellings(name.value()).filter(all::containsKey).findFirst().map(all::get);
    if (found.isEmpty()) {
      reportMissing(type, name);
      return found;
    }
    Accessor accessor = found.get();
    if (!scope.access().canSee(accessor.method())) {
      scope.access().hidden(accessor.method(), "the accessor '" + name.value() + "'", name.place());
    }
    scope.access().requireVisible(type, name.place());
    scope.access().requireThrowsAtMost(accessor.method(), Exception.class, name.place());
    return found.filter(any -> scope.access().requireResolved(accessor.type(), name.place()));
  }

  /** Returns the accessor of the nearest supertype that all these types share, if one has it. */
  Optional<Accessor> findShared(List<TypeMirror> types, String name) {
    return scope.types().supertypes(types.get(0)).stream()
        .filter(
            shared ->
                scope.access().canName(shared)
                    && types.stream().allMatch(type -> scope.types().fits(type, shared)))
        .map(this::all)
        .flatMap(all -> spellings(name).filter(all::containsKey).map(all::get))
        .filter(accessor -> scope.access().canSee(accessor.method()))
        .findFirst();
  }

  /** Returns the accessor that a router of this type most likely means: an enum before a number. */
  Optional<String> ofALabel(TypeMirror type) {
    JavaTypes types = scope.types();
    return Stream.of(Kind.ENUM, Kind.SEALED, Kind.BOOLEAN, Kind.STRING, Kind.INT)
        .flatMap(
            kind ->
                own(type).entrySet().stream()
                    .filter(
                        accessor ->
                            LabelType.of(types.boxed(accessor.getValue().type()), types)
                                .filter(labels -> labels.kind() == kind)
                                .isPresent()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Returns an accessor of a type that gives a list of these items. */
  Optional<String> ofAList(TypeMirror type, TypeMirror item) {
    return own(type).entrySet().stream()
        .filter(accessor -> scope.types().holds(accessor.getValue().type(), List.class, item))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Returns the accessors besides those that every object has. */
  private Map<String, Accessor> own(TypeMirror type) {
    Map<String, Accessor> accessors = all(type);
    accessors.keySet().removeAll(all(scope.types().of(Object.class)).keySet());
    return accessors;
  }

  private Map<String, Accessor> all(TypeMirror type) {
    Map<String, Accessor> accessors = new TreeMap<>();
    for (DeclaredType owner : scope.types().supertypes(type)) {
      for (ExecutableElement method :
          ElementFilter.methodsIn(owner.asElement().getEnclosedElements())) {
        if (method.getParameters().isEmpty()
            && method.getReturnType().getKind() != TypeKind.VOID
            && !method.getModifiers().contains(Modifier.STATIC)) {
          TypeMirror returns =
              Generics.bound(scope.types().signature(owner, method).getReturnType());
          // A subinterface may narrow what an accessor returns, and be met second.
          accessors.merge(
              method.getSimpleName().toString(),
              new Accessor(type, method, returns),
              (first, other) -> isNarrower(other.type(), first.type()) ? other : first);
        }
      }
    }
    return accessors;
  }

  private boolean isNarrower(TypeMirror type, TypeMirror other) {
    return scope.types().fits(type, other) && !scope.types().fits(other, type);
  }

  private static Stream<String> spellings(String name) {
    String capitalised =
        name.isEmpty() ? "" : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    return Stream.of(name, "get" + capitalised, "is" + capitalised);
  }

  private void reportMissing(TypeMirror type, Located<String> name) {
    if (scope.types().supertypes(type).stream()
        .map(DeclaredType::asElement)
        .anyMatch(Accessors::usesLombok)) {
      scope.findings().mayChange();
    }
    scope.error(
        name.place(),
        Code.BAD_VALUE,
        JavaTypes.show(type) + " has no accessor '" + name.value() + "'",
        fix(type, name.value()));
  }

  private String fix(TypeMirror type, String name) {
    Optional<TypeMirror> content = scope.types().content(type, Optional.class);
    if (content.isPresent()) {
      return "Return " + JavaTypes.show(content.get()) + " itself, not an Optional.";
    }
    if (scope.types().supertypes(type).stream()
        .flatMap(owner -> ElementFilter.fieldsIn(owner.asElement().getEnclosedElements()).stream())
        .anyMatch(field -> field.getSimpleName().contentEquals(name))) {
      return "It is a field. Add a method `" + name + "()` that returns it.";
    }
    Set<String> own = own(type).keySet();
    String otherwise =
        own.isEmpty()
            ? "Name a method of it that has no parameters."
            : "It has " + Words.quoted(own, "and") + ".";
    return scope.findings().didYouMean(name, own, otherwise);
  }

  /** Lombok adds its getters during the first round, perhaps after this processor has looked. */
  private static boolean usesLombok(Element type) {
    return Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
        .flatMap(element -> element.getAnnotationMirrors().stream())
        .anyMatch(mirror -> mirror.getAnnotationType().toString().startsWith("lombok."));
  }
}
