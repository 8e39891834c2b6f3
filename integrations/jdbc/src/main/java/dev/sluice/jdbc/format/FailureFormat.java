package dev.sluice.jdbc.format;

import dev.sluice.Failure;

/**
 * A failure as JSON. Writing one always works, as there would be no way to report that it did not.
 */
public final class FailureFormat {
  private static final int MAX_CHARS = 1_000_000;

  private FailureFormat() {}

  /**
   * Returns the JSON of a failure, with its message and its trace cut off past a million
   * characters.
   */
  public static String write(Failure failure) {
    return Json.MAPPER.writeValueAsString(
        new Stored(
            failure.node(),
            failure.attempts(),
            failure.type(),
            cut(failure.message()),
            cut(failure.stackTrace())));
  }

  static String cut(String text) {
    return text.length() <= MAX_CHARS ? text : text.substring(0, MAX_CHARS) + "…";
  }

  /** Returns the failure that {@link #write} was given, without its cause. */
  public static Failure read(String json) {
    Stored stored = Json.MAPPER.readValue(json, Stored.class);
    return Failure.of(stored.node, stored.attempts, stored.type, stored.message, stored.stackTrace);
  }

  record Stored(String node, int attempts, String type, String message, String stackTrace) {}
}
