package dev.sluice.processor.diagnostic;

import dev.sluice.processor.model.Place;

/**
 * Something that is allowed, but does not do what it seems to. It fails no build.
 *
 * @param message one line that stands alone
 * @param hint the fix
 */
public record Note(Place place, String message, String hint) {}
