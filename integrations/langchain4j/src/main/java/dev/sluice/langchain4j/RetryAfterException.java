package dev.sluice.langchain4j;

import dev.langchain4j.exception.HttpException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** A refusal that came with a Retry-After header. */
final class RetryAfterException extends HttpException {
  private static final long serialVersionUID = 1L;

  private final String header;

  RetryAfterException(int status, String body, String header) {
    super(status, body);
    this.header = header;
  }

  /** Reads seconds or an HTTP date. Anything else leaves the wait to the node's own backoff. */
  Optional<Duration> delay(Instant now) {
    if (header.matches("\\d{1,18}")) {
      return Optional.of(Duration.ofSeconds(Long.parseLong(header)));
    }
    try {
      Instant until = DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from);
      return Optional.of(until.isAfter(now) ? Duration.between(now, until) : Duration.ZERO);
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
