package dev.sluice.processor.model;

import java.time.Duration;
import java.util.Optional;

/**
 * A node's pause.
 *
 * @param response the name of the reply's type
 * @param schema the reply's JSON Schema; empty text until the type is resolved
 * @param onExpiry the target of an expiry, where one is stated
 */
public record PauseSpec(
    Place place,
    Optional<Located<String>> response,
    String schema,
    Optional<Located<Duration>> expires,
    Optional<Located<String>> onExpiry,
    Optional<Located<String>> check,
    Optional<Located<String>> auto) {
  /** Returns this pause with the schema of its reply. */
  public PauseSpec withSchema(String json) {
    return new PauseSpec(place, response, json, expires, onExpiry, check, auto);
  }
}
