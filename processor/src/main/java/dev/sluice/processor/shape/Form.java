package dev.sluice.processor.shape;

import dev.sluice.spi.shape.Scalar;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** One part of a {@link TypeShape}. */
public sealed interface Form {
  /** A string, number, boolean, date or the like. */
  record Simple(Scalar scalar) implements Form {}

  /** An enum. */
  record Choice(TypeElement type, List<String> constants) implements Form {}

  /** An {@code Optional} if {@code wrapped}, or else a value that is marked nullable. */
  record Absent(Form present, boolean wrapped) implements Form {}

  /** A {@code List}, {@code Set} or {@code Collection}, as {@code type} says. */
  record Many(Class<?> type, Form item) implements Form {}

  /** A {@code Map}. */
  record Keyed(Form key, Form value) implements Form {}

  /** A record or a sealed type, by its key in {@link TypeShape#definitions}. */
  record Named(String key) implements Form {}
}
