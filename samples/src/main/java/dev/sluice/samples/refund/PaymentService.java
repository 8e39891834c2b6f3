package dev.sluice.samples.refund;

import static java.util.Objects.requireNonNull;

import dev.sluice.samples.support.LocalServer;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A provider that honours idempotency keys, and at first answers 503 even though it has paid. A
 * client that retried with a new key would pay three times.
 */
final class PaymentService {
  private static final int LOST_ANSWERS = 2;

  private final Map<String, String> receiptsByKey = new LinkedHashMap<>();
  private int requests;

  synchronized LocalServer.Response handle(LocalServer.Request request) {
    String key = request.headers().getFirst("Idempotency-Key");
    if (key == null) {
      return new LocalServer.Response(400, "an Idempotency-Key is required");
    }
    receiptsByKey.putIfAbsent(key, "#" + (receiptsByKey.size() + 1) + ": " + request.body());
    return ++requests <= LOST_ANSWERS
        ? new LocalServer.Response(503, "try again")
        : new LocalServer.Response(200, requireNonNull(receiptsByKey.get(key)));
  }

  synchronized String summary() {
    return "The payment service got " + requests + " requests and paid " + receiptsByKey.values();
  }
}
