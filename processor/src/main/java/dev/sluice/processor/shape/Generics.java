package dev.sluice.processor.shape;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/** The type arithmetic that shapes and routers need. */
public final class Generics {
  private final Types types;

  /** Creates the arithmetic for one compilation. */
  public Generics(Types types) {
    this.types = types;
  }

  /** Returns {@code T} for {@code ? extends T}, and any other type as it is. */
  public static TypeMirror bound(TypeMirror type) {
    return type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null
        ? wildcard.getExtendsBound()
        : type;
  }

  /** Returns a name that tells types apart by their arguments, and not by their annotations. */
  static String key(TypeMirror type) {
    if (!(bound(type) instanceof DeclaredType declared)) {
      return type.toString();
    }
    StringJoiner arguments = new StringJoiner(",", "<", ">").setEmptyValue("");
    declared.getTypeArguments().forEach(argument -> arguments.add(key(argument)));
    return ((TypeElement) declared.asElement()).getQualifiedName() + arguments.toString();
  }

  /** Returns the type with each argument replaced by its bound, so that it can be constructed. */
  DeclaredType withoutWildcards(DeclaredType type) {
    return types.getDeclaredType(
        (TypeElement) type.asElement(),
        type.getTypeArguments().stream().map(Generics::bound).toArray(TypeMirror[]::new));
  }

  /**
   * Returns a direct subtype with the arguments that make it a {@code parent}: {@code Ok<String>}
   * for {@code Result<String>}. It is empty for a subtype that is never one.
   */
  public Optional<DeclaredType> subtype(TypeElement subtype, DeclaredType parent) {
    Map<Element, TypeMirror> known = new HashMap<>();
    for (TypeMirror supertype : types.directSupertypes(subtype.asType())) {
      match(supertype, parent, known);
    }
    TypeMirror[] arguments =
        subtype.getTypeParameters().stream()
            .map(parameter -> known.getOrDefault(parameter, parameter.asType()))
            .toArray(TypeMirror[]::new);
    return Optional.of(types.getDeclaredType(subtype, arguments))
        .filter(candidate -> types.isSubtype(candidate, parent));
  }

  private static void match(TypeMirror pattern, TypeMirror actual, Map<Element, TypeMirror> known) {
    if (pattern instanceof TypeVariable variable) {
      known.put(variable.asElement(), actual);
    } else if (pattern instanceof DeclaredType left
        && actual instanceof DeclaredType right
        && left.asElement().equals(right.asElement())) {
      int count = Math.min(left.getTypeArguments().size(), right.getTypeArguments().size());
      for (int i = 0; i < count; i++) {
        match(left.getTypeArguments().get(i), right.getTypeArguments().get(i), known);
      }
    }
  }
}
