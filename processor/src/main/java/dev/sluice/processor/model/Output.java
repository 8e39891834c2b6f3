package dev.sluice.processor.model;

/** What a node passes on when it succeeds. */
public enum Output {
  /** A value, which is the run's result if it reaches the end. */
  VALUE,
  /** A router's bare enum, string, number or boolean label: it can be read, but is no result. */
  LABEL,
  /** Nothing. */
  VOID,
  /**
   * Not known, owing to an error that is reported elsewhere. No check draws conclusions from it.
   */
  UNKNOWN
}
