package dev.sluice.spring;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresTest {
  @Test
  void runsAreKeptInTheApplicationsDataSource() throws IOException {
    try (EmbeddedPostgres server = EmbeddedPostgres.start()) {
      EnginesTest.survivesARestart(
          List.of(Apps.Everything.class, Apps.Approval.class),
          "sluice.engine=postgres",
          "spring.datasource.url=" + server.getJdbcUrl("postgres", "postgres"));
    }
  }
}
