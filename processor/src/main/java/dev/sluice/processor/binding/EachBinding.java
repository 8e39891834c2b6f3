package dev.sluice.processor.binding;

import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/**
 * How a node is mapped over a list.
 *
 * @param of returns the {@code List}; empty where the output before is the list
 * @param item the type of one item, boxed
 * @param result the type of one item's result, boxed; empty where items give none
 * @param fallback takes the item and a {@code Failure}; it is {@code void} only where items give no
 *     result, and never returns a stage
 */
public record EachBinding(
    Optional<Accessor> of,
    TypeMirror item,
    Optional<TypeMirror> result,
    Optional<Helper> fallback) {}
