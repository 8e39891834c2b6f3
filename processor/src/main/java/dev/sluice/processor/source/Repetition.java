package dev.sluice.processor.source;

import static java.util.Objects.requireNonNull;

import dev.sluice.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.type.DeclaredType;

/**
 * One of a method's repeated annotations. javac cannot point into the list that it makes up for
 * them, and points at the method, so the error itself counts and quotes the annotation.
 */
final class Repetition {
  private static final Map<Object, String> CONSTANTS =
      Map.of(Route.DEFAULT, "Route.DEFAULT", Route.END, "Route.END", Route.FAIL, "Route.FAIL");

  private final CodePlace place;
  private final String title;
  private final StringBuilder text = new StringBuilder();
  private int markStart;
  private int markEnd;

  private Repetition(CodePlace place, List<?> all) {
    this.place = place;
    AnnotationMirror annotation = requireNonNull(place.annotation());
    text.append('@').append(annotation.getAnnotationType().asElement().getSimpleName());
    title = text + " " + (all.indexOf(annotation) + 1) + " of " + all.size();
    markEnd = text.length();
    String separator = "(";
    for (var element : annotation.getElementValues().entrySet()) {
      text.append(separator).append(element.getKey().getSimpleName()).append(" = ");
      write(element.getValue());
      separator = ", ";
    }
    text.append(')');
  }

  /** Returns the repeated annotation that a place is in, if it is in one. */
  static Optional<Repetition> at(CodePlace place) {
    return place.element().getAnnotationMirrors().stream()
        .flatMap(container -> container.getElementValues().values().stream())
        .map(value -> value.getValue() instanceof List<?> items ? items : List.of())
        .map(items -> items.stream().map(item -> ((AnnotationValue) item).getValue()).toList())
        .filter(all -> all.stream().anyMatch(item -> item.equals(place.annotation())))
        .findFirst()
        .map(all -> new Repetition(place, all));
  }

  /** Returns text such as {@code @Route 2 of 3}. */
  String title() {
    return title;
  }

  /** Returns the annotation, with carets under the place. */
  List<String> excerpt() {
    return Excerpt.of(
        "",
        text.toString(),
        text.codePointCount(0, markStart),
        text.codePointCount(markStart, markEnd));
  }

  private void write(AnnotationValue value) {
    int start = text.length();
    if (value.getValue() instanceof List<?> items) {
      text.append(items.size() == 1 ? "" : "{");
      for (int i = 0; i < items.size(); i++) {
        text.append(i == 0 ? "" : ", ");
        write((AnnotationValue) items.get(i));
      }
      text.append(items.size() == 1 ? "" : "}");
    } else if (value.getValue() instanceof DeclaredType type) {
      text.append(type.asElement().getSimpleName()).append(".class");
    } else {
      text.append(CONSTANTS.getOrDefault(value.getValue(), "\"" + value.getValue() + "\""));
    }
    if (value.equals(place.value())) {
      markStart = start;
      markEnd = text.length();
    }
  }
}
