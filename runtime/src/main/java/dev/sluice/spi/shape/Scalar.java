package dev.sluice.spi.shape;

/** A shape with no parts. It states its own schema, so that the two cannot drift apart. */
public interface Scalar extends ValueShape {
  /** Returns the name of the constant. */
  String name();

  /** Returns the class of its values, boxed. */
  Class<?> type();

  /** Returns its JSON Schema. */
  String schema();
}
