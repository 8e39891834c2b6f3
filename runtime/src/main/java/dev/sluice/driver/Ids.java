package dev.sluice.driver;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.UUID;

/** Unguessable ids, like those of {@link UUID#randomUUID}, with the randomness drawn in bulk. */
public final class Ids {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final ByteBuffer DRAWN = ByteBuffer.allocate(1024).limit(0);

  private Ids() {}

  /** Returns a random UUID of version 4. */
  public static synchronized UUID next() {
    if (!DRAWN.hasRemaining()) {
      RANDOM.nextBytes(DRAWN.clear().array());
    }
    return new UUID(
        (DRAWN.getLong() & ~0xf000L) | 0x4000L, (DRAWN.getLong() >>> 2) | Long.MIN_VALUE);
  }
}
