package dev.sluice.attempt;

/** Reports what no caller can be told, to the {@code dev.sluice} system logger. */
public final class Logs {
  private Logs() {}

  /** Logs a warning. */
  public static void warn(String message, Throwable thrown) {
    System.getLogger("dev.sluice").log(System.Logger.Level.WARNING, message, thrown);
  }

  /** Runs code whose failure must change nothing, and logs {@code message} if it throws. */
  public static void guard(String message, Runnable code) {
    try {
      code.run();
    } catch (Throwable thrown) {
      warn(message, thrown);
    }
  }
}
