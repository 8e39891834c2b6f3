package dev.sluice.jdbc.sql;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Makes keys that grow with time, without asking the database. */
public final class Keys {
  private static final int RANDOM_BITS = 20;
  private static final AtomicLong LAST = new AtomicLong();

  private Keys() {}

  /**
   * Returns a key that this process has not used. Another process makes the same one only in the
   * same millisecond, once in a million times, and a primary key then refuses it.
   */
  public static long next() {
    long fresh =
        (System.currentTimeMillis() << RANDOM_BITS)
            + ThreadLocalRandom.current().nextInt(1 << RANDOM_BITS);
    return LAST.updateAndGet(
        last -> last >> RANDOM_BITS >= fresh >> RANDOM_BITS ? last + 1 : fresh);
  }

  /** Returns a time as the tables hold it. */
  public static long nanos(Instant time) {
    return TimeUnit.NANOSECONDS.convert(Duration.between(Instant.EPOCH, time));
  }

  /** Returns the time that {@link #nanos} was given. */
  public static Instant time(long nanos) {
    return Instant.ofEpochSecond(0, nanos);
  }
}
