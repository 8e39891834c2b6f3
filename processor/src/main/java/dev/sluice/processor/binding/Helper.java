package dev.sluice.processor.binding;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/**
 * A method of the workflow class that a setting names, such as {@code onlyIf}. It may be static.
 *
 * @param parameters as declared, so they may be primitive
 */
public record Helper(ExecutableElement method, List<TypeMirror> parameters, TypeMirror returns) {

  /** Copies the parameters. */
  public Helper {
    parameters = List.copyOf(parameters);
  }
}
