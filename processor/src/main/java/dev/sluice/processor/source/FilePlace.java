package dev.sluice.processor.source;

import dev.sluice.dsl.Span;
import dev.sluice.processor.model.Place;

/** A stretch of a line in a .flow file. */
record FilePlace(FlowSource file, Span span) implements Place {}
