package dev.sluice.jdbc;

import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.UUID;

/** A real PostgreSQL server on loopback, which can be stopped and started again. */
final class PostgresServer implements AutoCloseable {
  private final EmbeddedPostgres.Builder settings =
      EmbeddedPostgres.builder().setPGStartupWait(ofMinutes(1));
  private EmbeddedPostgres running;
  private Path data;

  /** Starts a server whose data outlives it. */
  PostgresServer(Path data) {
    this.data = data;
    settings.setDataDirectory(data).setCleanDataDirectory(false);
    start();
  }

  private PostgresServer() {
    start();
  }

  /** Returns the server of all tests that leave it running. It ends with the JVM. */
  static PostgresServer shared() {
    return Shared.SERVER;
  }

  void start() {
    try {
      running = settings.start();
      settings.setPort(running.getPort());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void stop() throws IOException {
    running.close();
    // The library gives up waiting after a few seconds.
    until(() -> assertThat(data.resolve("postmaster.pid")).doesNotExist());
  }

  /** Returns the address of a new, empty schema. */
  String newSchema() {
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    String url =
        "jdbc:postgresql://127.0.0.1:"
            + running.getPort()
            + "/postgres?user=postgres&currentSchema="
            + schema;
    new TestDatabase(url).execute("CREATE SCHEMA " + schema);
    return url;
  }

  @Override
  public void close() throws IOException {
    stop();
  }

  private static final class Shared {
    static final PostgresServer SERVER = new PostgresServer();
  }
}
