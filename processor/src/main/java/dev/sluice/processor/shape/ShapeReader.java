package dev.sluice.processor.shape;

import java.util.Optional;
import java.util.function.Predicate;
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
    return read(type, new Visibility(elements, workflow)::canSee);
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
}
