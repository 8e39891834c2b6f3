package dev.sluice.processor.diagnostic;

import dev.sluice.processor.model.Place;

/**
 * One error.
 *
 * @param message one line that stands alone, without the tag or a full stop
 * @param hint whole sentences on separate lines: what would go wrong in a run, then the fix
 */
public record Diagnostic(Place place, Code code, String message, String hint) {
  /** Returns an error whose hint is these lines. */
  public static Diagnostic of(Place place, Code code, String message, String... hint) {
    return new Diagnostic(place, code, message, String.join("\n", hint));
  }
}
