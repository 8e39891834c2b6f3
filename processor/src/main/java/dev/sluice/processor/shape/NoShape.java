package dev.sluice.processor.shape;

/**
 * Why a type has no shape.
 *
 * @param path the part at fault, such as {@code Decision.lines[].extra}; empty for the type itself
 * @param reason a clause, such as "Object could be anything"
 * @param fix a sentence that says what to do
 * @param unresolved whether the part is a type that does not exist, which a later round may bring
 */
public record NoShape(String path, String reason, String fix, boolean unresolved)
    implements ShapeResult {
  /** Returns the path and the reason as one clause. */
  public String explanation() {
    return path.isEmpty() ? reason : "at " + path + ", " + reason;
  }
}
