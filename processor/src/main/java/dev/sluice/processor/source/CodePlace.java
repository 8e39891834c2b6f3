package dev.sluice.processor.source;

import dev.sluice.processor.model.Place;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A declaration in Java code, one of its annotations, or a value in that annotation. */
public record CodePlace(
    Element element, @Nullable AnnotationMirror annotation, @Nullable AnnotationValue value)
    implements Place {

  /** Returns the place of a declaration. */
  public static CodePlace of(Element element) {
    return new CodePlace(element, null, null);
  }
}
