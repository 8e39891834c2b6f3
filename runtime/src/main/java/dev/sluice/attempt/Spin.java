package dev.sluice.attempt;

import java.util.function.BooleanSupplier;

/** A wait that is too brief to sleep for, since waking a thread takes about as long. */
public final class Spin {
  private static final long NANOS = Runtime.getRuntime().availableProcessors() > 1 ? 25_000 : 0;

  private Spin() {}

  /** Returns once the condition holds, or after a few microseconds. */
  public static void brieflyUntil(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean() && System.nanoTime() - start < NANOS) {
      Thread.onSpinWait();
    }
  }
}
