package dev.sluice.processor.shape;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/**
 * The shape of a type.
 *
 * @param definitions its records and sealed types, each after those it holds unless they hold it
 */
public record TypeShape(Form root, Map<String, Definition> definitions) implements ShapeResult {
  /** Returns the JSON Schema (2020-12), as compact JSON text that depends on the type alone. */
  public String schema() {
    return new SchemaWriter(this).write();
  }

  /** Returns the record or sealed type that a form names. */
  public Definition definition(Form.Named named) {
    return requireNonNull(definitions.get(named.key()));
  }
}
