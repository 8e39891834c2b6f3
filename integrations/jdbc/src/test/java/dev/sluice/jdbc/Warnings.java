package dev.sluice.jdbc;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Takes what Sluice logs, in place of the console, until it is closed. */
final class Warnings extends Handler implements AutoCloseable {
  private final Logger logger = Logger.getLogger("dev.sluice");
  private final Queue<String> logged = new ConcurrentLinkedQueue<>();

  Warnings() {
    logger.setUseParentHandlers(false);
    logger.addHandler(this);
  }

  @Override
  public void publish(LogRecord entry) {
    logged.add(entry.getMessage() + ": " + entry.getThrown());
  }

  List<String> all() {
    return List.copyOf(logged);
  }

  void await(String part) {
    until(() -> assertThat(logged).anyMatch(warning -> warning.contains(part)));
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    logger.removeHandler(this);
    logger.setUseParentHandlers(true);
  }
}
