package dev.sluice.dsl;

/**
 * A name, label, type or value.
 *
 * @param text without quotes and escapes
 * @param quoted whether it was in quotes, so that it is never a keyword
 */
public record Word(String text, boolean quoted, Span span) {

  /** Returns whether this is the given keyword. */
  public boolean is(String keyword) {
    return !quoted && text.equals(keyword);
  }
}
