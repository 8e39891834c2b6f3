package dev.sluice.processor.shape;

/** A type's shape, or why it has none. */
public sealed interface ShapeResult permits TypeShape, NoShape {}
