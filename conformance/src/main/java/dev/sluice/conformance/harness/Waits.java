package dev.sluice.conformance.harness;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waiting, in real time, for what other threads do. */
public final class Waits {
  /** How long a case waits for something that should happen at once, on however busy a machine. */
  public static final Duration PATIENCE = ofSeconds(20);

  private Waits() {}

  /** Returns once an assertion holds, and fails with it if it never does. */
  public static void until(ThrowingRunnable assertion) {
    Awaitility.await()
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .pollDelay(Duration.ZERO)
        .pollInterval(ofMillis(1))
        .atMost(PATIENCE)
        .untilAsserted(assertion);
  }

  /** Gives something that must not happen the time to happen. */
  public static void settle() {
    Awaitility.await().pollDelay(ofMillis(50)).until(() -> true);
  }
}
