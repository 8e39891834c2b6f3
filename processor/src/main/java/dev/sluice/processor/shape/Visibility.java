package dev.sluice.processor.shape;

import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;

/** Which types the code that is generated for a workflow can name. */
public final class Visibility {
  private final Elements elements;
  private final PackageElement home;

  /** Looks from the package of a workflow class. */
  public Visibility(Elements elements, TypeElement workflow) {
    this.elements = elements;
    this.home = elements.getPackageOf(workflow);
  }

  /** Returns whether a class is visible, with every class around it. */
  public boolean canSee(Element type) {
    return hidden(type).findAny().isEmpty();
  }

  /** Returns those of a class and the classes around it that are not visible. */
  public Stream<Element> hidden(Element type) {
    return Stream.iterate(type, TypeElement.class::isInstance, Element::getEnclosingElement)
        .filter(part -> !allows(part));
  }

  /** Returns whether the modifiers of a class or a member let the generated code use it. */
  public boolean allows(Element element) {
    Set<Modifier> modifiers = element.getModifiers();
    return modifiers.contains(Modifier.PUBLIC)
        || (!modifiers.contains(Modifier.PRIVATE) && elements.getPackageOf(element).equals(home));
  }

  /** Returns whether every part of a type exists, is visible, and is no type variable. */
  public boolean canName(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED ->
          canSee(((DeclaredType) type).asElement())
              && ((DeclaredType) type).getTypeArguments().stream().allMatch(this::canName);
      case ARRAY -> canName(((ArrayType) type).getComponentType());
      case WILDCARD ->
          Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
              .allMatch(bound -> bound == null || canName(bound));
      case VOID -> true;
      default -> type.getKind().isPrimitive();
    };
  }
}
