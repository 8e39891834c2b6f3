package dev.sluice.processor.read;

import dev.sluice.OnError;
import dev.sluice.Route;
import dev.sluice.Workflow;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Findings;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds annotations and reads their values, each with its place. */
public final class Annotations {
  private static final String PACKAGE = Workflow.class.getPackageName();

  /** What compilers give in place of a class or a constant that does not exist. */
  private static final String UNRESOLVED = "<error>";

  private final NamedTypes types;
  private final Findings findings;

  /** Creates a reader that records the classes that annotations name. */
  public Annotations(NamedTypes types, Findings findings) {
    this.types = types;
    this.findings = findings;
  }

  /** Returns an element's annotation of one type. */
  public static Optional<AnnotationMirror> find(Element element, Class<? extends Annotation> type) {
    return ofSluice(element).stream().filter(mirror -> is(mirror, type)).findFirst();
  }

  /** Returns Sluice's annotations on an element, with repeated ones taken out of their list. */
  public static List<AnnotationMirror> ofSluice(Element element) {
    List<AnnotationMirror> found = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (is(mirror, Route.List.class) || is(mirror, OnError.List.class)) {
        mirror.getElementValues().values().stream()
            .flatMap(Annotations::items)
            .map(AnnotationValue::getValue)
            .filter(AnnotationMirror.class::isInstance)
            .forEach(inner -> found.add((AnnotationMirror) inner));
      } else if (qualifiedName(mirror).equals(PACKAGE + "." + simpleName(mirror))) {
        found.add(mirror);
      }
    }
    return found;
  }

  /** Returns whether an annotation is of this type. */
  public static boolean is(AnnotationMirror mirror, Class<? extends Annotation> type) {
    return qualifiedName(mirror).equals(type.getCanonicalName());
  }

  static String simpleName(AnnotationMirror mirror) {
    return mirror.getAnnotationType().asElement().getSimpleName().toString();
  }

  static String qualifiedName(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }

  /** Returns the values that an annotation states. */
  public Options options(Element element, AnnotationMirror mirror) {
    Map<String, List<Located<String>>> values = new HashMap<>();
    mirror
        .getElementValues()
        .forEach(
            (key, stated) -> {
              if (!meansUnset(key, stated)) {
                values.put(
                    key.getSimpleName().toString(),
                    items(stated)
                        .map(item -> text(item, new CodePlace(element, mirror, item)))
                        .toList());
              }
            });
    return new Options(new CodePlace(element, mirror, null), values);
  }

  private static boolean meansUnset(ExecutableElement key, AnnotationValue stated) {
    AnnotationValue standard = key.getDefaultValue();
    return (stated.getValue() instanceof TypeMirror type && type.getKind() == TypeKind.VOID)
        || (standard != null && "".equals(standard.getValue()) && "".equals(stated.getValue()));
  }

  private Located<String> text(AnnotationValue item, Place place) {
    Object value = item.getValue();
    if (value instanceof TypeMirror type && type.getKind() != TypeKind.ERROR) {
      return types.name(type, place);
    }
    if (value instanceof TypeMirror || UNRESOLVED.equals(value)) {
      findings.unresolved(place, "this value");
    }
    return new Located<>(String.valueOf(value), place);
  }

  private static Stream<AnnotationValue> items(AnnotationValue value) {
    return value.getValue() instanceof List<?> list
        ? list.stream().map(AnnotationValue.class::cast)
        : Stream.of(value);
  }
}
