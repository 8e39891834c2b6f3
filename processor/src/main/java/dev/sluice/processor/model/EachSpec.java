package dev.sluice.processor.model;

import java.util.Optional;

/** How a node is mapped over a list. The components mean what they do in {@code @Each}. */
public record EachSpec(
    Place place,
    Optional<Located<String>> of,
    Located<Integer> parallelism,
    Optional<Located<String>> fallback) {}
