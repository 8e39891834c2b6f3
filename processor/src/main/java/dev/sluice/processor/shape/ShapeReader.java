package dev.sluice.processor.shape;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds the shapes of types. */
public final class ShapeReader {
  private final Elements elements;
  private final Types types;

  /** Creates a reader for one compilation. */
  public ShapeReader(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /**
   * Returns the shape of a reply, all of whose types the code generated for a workflow must see.
   */
  public ShapeResult ofResponse(TypeMirror type, TypeElement workflow) {
    PackageElement home = elements.getPackageOf(workflow);
    return read(type, part -> isVisible(part, home));
  }

  /** Returns the JSON Schema of a workflow's input, where its type has a shape. */
  public Optional<String> inputSchema(TypeMirror type) {
    return read(type, part -> true) instanceof TypeShape shape
        ? Optional.of(shape.schema())
        : Optional.empty();
  }

  private ShapeResult read(TypeMirror type, Predicate<TypeElement> visible) {
    try {
      return new TypeWalk(types, visible).shapeOf(type);
    } catch (Shapeless shapeless) {
      return shapeless.why();
    }
  }

  private boolean isVisible(TypeElement type, PackageElement from) {
    boolean samePackage = elements.getPackageOf(type).equals(from);
    for (Element part = type; part instanceof TypeElement; part = part.getEnclosingElement()) {
      Set<Modifier> modifiers = part.getModifiers();
      if (samePackage
          ? modifiers.contains(Modifier.PRIVATE)
          : !modifiers.contains(Modifier.PUBLIC)) {
        return false;
      }
    }
    return true;
  }
}
