package dev.sluice.processor.binding;

import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/**
 * A method without parameters that reads part of an output.
 *
 * @param owner the type to cast the output to
 * @param type what the method returns
 */
public record Accessor(TypeMirror owner, ExecutableElement method, TypeMirror type) {}
