package dev.sluice.benchmarks;

import com.zaxxer.hikari.HikariDataSource;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.time.Duration;

/** A new PostgreSQL server on loopback that syncs every commit to disk, and a pool for it. */
final class Postgres implements AutoCloseable {
  final HikariDataSource pool = new HikariDataSource();
  private final EmbeddedPostgres server;

  Postgres(int connections) throws IOException {
    server =
        EmbeddedPostgres.builder()
            .setPGStartupWait(Duration.ofMinutes(1))
            .setServerConfig("fsync", "on")
            .setServerConfig("synchronous_commit", "on")
            .start();
    pool.setJdbcUrl("jdbc:postgresql://127.0.0.1:" + server.getPort() + "/postgres?user=postgres");
    pool.setMaximumPoolSize(connections);
    String syncs =
        Sql.text(pool, "SELECT current_setting('fsync') || current_setting('synchronous_commit')");
    if (!syncs.equals("onon")) {
      throw new IllegalStateException("the server does not sync its commits: " + syncs);
    }
  }

  @Override
  public void close() throws IOException {
    pool.close();
    server.close();
  }
}
