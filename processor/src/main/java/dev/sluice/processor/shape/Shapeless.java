package dev.sluice.processor.shape;

/** Abandons the reading of a type at the first part that has no shape. */
final class Shapeless extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient NoShape why;

  Shapeless(String path, String reason, String fix) {
    this(new NoShape(path, reason, fix, false));
  }

  Shapeless(NoShape why) {
    super(why.reason(), null, false, false);
    this.why = why;
  }

  NoShape why() {
    return why;
  }
}
