package dev.sluice.processor.binding;

import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/**
 * What a pause accepts.
 *
 * @param response boxed; it has a shape
 * @param check takes the question and the reply, and is {@code void}
 * @param auto takes the question, and returns an {@code Optional} reply
 */
public record PauseBinding(TypeMirror response, Optional<Helper> check, Optional<Helper> auto) {}
