package dev.sluice.processor.bind;

import static java.util.Objects.requireNonNull;

import dev.sluice.processor.shape.Generics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Questions about types. Two pseudo-types stand for a value that is not there: {@link #nothing} for
 * {@code void}, and {@link #unknown} where an error that is already reported hides the type.
 */
final class JavaTypes {
  private static final Pattern ANNOTATION_OR_QUALIFIER =
      Pattern.compile("@[\\w.]+(\\([^)]*\\))? |(\\p{javaJavaIdentifierPart}++\\.)+(?!\\.)");

  private final Types types;
  private final Elements elements;
  private final Map<Class<?>, TypeElement> known = new HashMap<>();

  JavaTypes(ProcessingEnvironment environment) {
    this.types = environment.getTypeUtils();
    this.elements = environment.getElementUtils();
  }

  TypeMirror nothing() {
    return types.getNoType(TypeKind.VOID);
  }

  TypeMirror unknown() {
    return types.getNoType(TypeKind.NONE);
  }

  static boolean isNothing(TypeMirror type) {
    return type.getKind() == TypeKind.VOID;
  }

  static boolean isUnknown(TypeMirror type) {
    return type.getKind() == TypeKind.NONE;
  }

  static boolean isValue(TypeMirror type) {
    return !isNothing(type) && !isUnknown(type);
  }

  DeclaredType of(Class<?> type, TypeMirror... arguments) {
    return types.getDeclaredType(element(type), arguments);
  }

  /** Returns {@code List<? extends item>}. */
  TypeMirror anyListOf(TypeMirror item) {
    return of(List.class, types.getWildcardType(item, null));
  }

  /** Returns a type as values have it: boxed, and with {@code Void} as {@link #nothing}. */
  TypeMirror value(TypeMirror type) {
    return is(type, Void.class) ? nothing() : boxed(type);
  }

  /** Returns a type as it can be a type argument. */
  TypeMirror argument(TypeMirror type) {
    return isUnknown(type) ? of(Object.class) : isNothing(type) ? of(Void.class) : boxed(type);
  }

  TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type;
  }

  boolean is(TypeMirror type, Class<?> expected) {
    return type instanceof DeclaredType declared && declared.asElement().equals(element(expected));
  }

  boolean same(TypeMirror a, TypeMirror b) {
    return types.isSameType(a, b);
  }

  /** Returns whether a cast is safe. Nothing is converted, so an int does not fit a long. */
  boolean fits(TypeMirror value, TypeMirror target) {
    return isUnknown(value)
        || isUnknown(target)
        || (isValue(value) && isValue(target) && types.isSubtype(boxed(value), boxed(target)));
  }

  boolean isSubclass(TypeElement type, TypeElement parent) {
    return types.isSubtype(types.erasure(type.asType()), types.erasure(parent.asType()));
  }

  /**
   * Returns {@code T} for any type that is a {@code container<T>}; {@code Object} for a raw one.
   */
  Optional<TypeMirror> content(TypeMirror type, Class<?> container) {
    return supertypes(type).stream()
        .filter(supertype -> is(supertype, container))
        .findFirst()
        .map(
            found ->
                found.getTypeArguments().stream()
                    .findFirst()
                    .map(Generics::bound)
                    .filter(argument -> argument.getKind() != TypeKind.WILDCARD)
                    .orElse(of(Object.class)));
  }

  /** Returns whether a type is a container of values that fit {@code item}. */
  boolean holds(TypeMirror type, Class<?> container, TypeMirror item) {
    return content(type, container).filter(held -> fits(held, item)).isPresent();
  }

  /** Returns a class or interface type and its supertypes, nearest first. */
  List<DeclaredType> supertypes(TypeMirror type) {
    List<DeclaredType> found = new ArrayList<>();
    Set<Element> seen = new HashSet<>();
    Deque<TypeMirror> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      if (pending.removeFirst() instanceof DeclaredType next
          && next.getKind() == TypeKind.DECLARED
          && seen.add(next.asElement())) {
        found.add(next);
        pending.addAll(types.directSupertypes(next));
      }
    }
    return found;
  }

  ExecutableType signature(DeclaredType owner, ExecutableElement method) {
    return (ExecutableType) types.asMemberOf(owner, method);
  }

  /** Returns a permitted subtype with the type arguments that it has as a {@code parent}. */
  Optional<DeclaredType> narrow(DeclaredType parent, TypeElement subtype) {
    return new Generics(types).subtype(subtype, parent).map(this::withoutVariables);
  }

  /** Returns a class with a wildcard for each type parameter, and any other type as it is. */
  TypeMirror withWildcards(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? withoutVariables((DeclaredType) declared.asElement().asType())
        : type;
  }

  private DeclaredType withoutVariables(DeclaredType type) {
    return types.getDeclaredType(
        (TypeElement) type.asElement(),
        type.getTypeArguments().stream()
            .map(
                argument ->
                    argument.getKind() == TypeKind.TYPEVAR
                        ? types.getWildcardType(null, null)
                        : argument)
            .toArray(TypeMirror[]::new));
  }

  /** Returns the classes and interfaces that are named when a type is written out. */
  static Stream<DeclaredType> parts(@Nullable TypeMirror type) {
    if (type instanceof DeclaredType declared) {
      return Stream.concat(
          Stream.of(declared), declared.getTypeArguments().stream().flatMap(JavaTypes::parts));
    }
    if (type instanceof WildcardType wildcard) {
      return Stream.concat(parts(wildcard.getExtendsBound()), parts(wildcard.getSuperBound()));
    }
    return type instanceof ArrayType array ? parts(array.getComponentType()) : Stream.empty();
  }

  /** Returns a type as people write it, in simple names. */
  static String show(TypeMirror type) {
    return isNothing(type)
        ? "nothing"
        : ANNOTATION_OR_QUALIFIER.matcher(type.toString()).replaceAll("");
  }

  /** Returns a type in simple names, unless it would then look like another. */
  static String show(TypeMirror type, TypeMirror beside) {
    return show(type).equals(show(beside)) ? type.toString() : show(type);
  }

  private TypeElement element(Class<?> type) {
    return known.computeIfAbsent(
        type, key -> requireNonNull(elements.getTypeElement(key.getName()), key.getName()));
  }
}
