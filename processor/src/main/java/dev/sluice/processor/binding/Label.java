package dev.sluice.processor.binding;

import javax.lang.model.element.TypeElement;

/** A route's label, resolved against the router's type. */
public sealed interface Label {

  /** A constant of an enum. */
  record Constant(String name) implements Label {}

  /** A string. */
  record Text(String value) implements Label {}

  /** An {@code int}. */
  record Int(int value) implements Label {}

  /** A {@code boolean}. */
  record Bool(boolean value) implements Label {}

  /** A subtype of a sealed type, at any depth. It may be generic. */
  record Subtype(TypeElement type) implements Label {}
}
