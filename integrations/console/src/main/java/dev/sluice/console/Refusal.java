package dev.sluice.console;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

/** A request that is answered with an HTTP error, and a sentence for whoever made it. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final int status;

  Refusal(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  static Refusal notFound(String message) {
    return new Refusal(HTTP_NOT_FOUND, message);
  }
}
