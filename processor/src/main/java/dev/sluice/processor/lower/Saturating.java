package dev.sluice.processor.lower;

/** Sums and products of amounts that are never negative, which stop at {@link #UNBOUNDED}. */
final class Saturating {
  static final long UNBOUNDED = Long.MAX_VALUE;

  private Saturating() {}

  static long plus(long a, long b) {
    return a > UNBOUNDED - b ? UNBOUNDED : a + b;
  }

  static long times(long a, long b) {
    return b != 0 && a > UNBOUNDED / b ? UNBOUNDED : a * b;
  }
}
