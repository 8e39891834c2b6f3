package dev.sluice.samples.refund;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** The client of the payment service. */
final class Payments {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI service;

  Payments(URI service) {
    this.service = service;
  }

  /** Returns the receipt. Requests that share a key are paid once. */
  String refund(Claim claim, String key) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(service)
            .header("Idempotency-Key", key)
            .POST(
                HttpRequest.BodyPublishers.ofString("$" + claim.amount() + " for " + claim.order()))
            .build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException("the payment service answered " + response.statusCode());
    }
    return response.body();
  }
}
