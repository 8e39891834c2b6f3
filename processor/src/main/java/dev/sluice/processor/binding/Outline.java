package dev.sluice.processor.binding;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * As much as is known of a workflow that has errors: enough for a stub that its callers compile
 * against.
 *
 * @param type the workflow class, which may be generic or private
 * @param input boxed; {@code Object} where it is not known
 * @param result boxed; {@code Object} where it is not known
 * @param responses the response type of each pause, by node, in the order of the names; {@code
 *     Object} where it is not known
 */
public record Outline(
    TypeElement type, TypeMirror input, TypeMirror result, Map<String, TypeMirror> responses) {

  /** Copies and sorts the responses. */
  public Outline {
    responses = Collections.unmodifiableMap(new TreeMap<>(responses));
  }
}
