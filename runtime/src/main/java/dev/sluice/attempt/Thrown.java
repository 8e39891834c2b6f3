package dev.sluice.attempt;

/**
 * The outcome of code that threw. Any other outcome is the value that the code returned.
 *
 * @param byStage whether a stage failed, so that it was thrown on some other thread
 */
public record Thrown(Throwable cause, boolean byStage) {
  /** Creates the outcome of code that threw on this thread. */
  public Thrown(Throwable cause) {
    this(cause, false);
  }
}
