package dev.sluice.graph;

import java.math.BigDecimal;
import java.time.Duration;

/** Writes durations the way that workflows state them. */
public final class Durations {
  private Durations() {}

  /** Returns text such as {@code 250ms}, {@code 1.2s}, {@code 5m}, {@code 36h} or {@code 7d}. */
  public static String format(Duration duration) {
    long seconds = duration.getSeconds();
    int nanos = duration.getNano();
    if (seconds == 0 && nanos > 0) {
      return plain(BigDecimal.valueOf(nanos, 6)) + "ms";
    }
    if (nanos > 0 || seconds == 0 || seconds % 60 != 0) {
      return plain(BigDecimal.valueOf(seconds).add(BigDecimal.valueOf(nanos, 9))) + "s";
    }
    if (seconds % 3600 != 0) {
      return duration.toMinutes() + "m";
    }
    // People say 24h and 48h, but 7d.
    return duration.toHours() % 24 == 0 && duration.toDays() > 2
        ? duration.toDays() + "d"
        : duration.toHours() + "h";
  }

  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }
}
