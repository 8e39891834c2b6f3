package dev.sluice.processor.shape;

import java.util.List;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** A record or a sealed type, with its type arguments. */
public sealed interface Definition {
  /** Returns the type, which has no wildcard as an argument. */
  DeclaredType type();

  /** Returns the simple name of the type. */
  default String name() {
    return type().asElement().getSimpleName().toString();
  }

  /** Returns what a {@link Form.Named} calls this type. */
  default String key() {
    return Generics.key(type());
  }

  /** A record. */
  record OfRecord(DeclaredType type, List<Component> components) implements Definition {}

  /** A sealed type, with the records of any sealed subtypes among its own. */
  record OfSealed(DeclaredType type, List<OfRecord> variants) implements Definition {}

  /** One component of a record. */
  record Component(String name, TypeMirror type, Form form) {}
}
