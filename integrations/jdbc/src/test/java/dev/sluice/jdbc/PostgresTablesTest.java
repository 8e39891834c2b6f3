package dev.sluice.jdbc;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.sluice.StorageException;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PostgresTablesTest extends DatabaseCases {
  PostgresTablesTest() {
    super(TestDatabase.Kind.POSTGRES);
  }

  @Test
  void replicasThatStartTogetherCreateTheTablesOnce() {
    List<Object> engines = atOnce(Collections.<Supplier<?>>nCopies(6, database::open));

    assertThat(engines).hasOnlyElementsOfType(JdbcEngine.class);
    assertThat(database.rows("SELECT version FROM sluice_format")).containsExactly("1");
  }

  @Test
  void aRoleThatCannotCreateTablesWorksOnThoseFromTheGivenDdl() {
    String schema = database.rows("SELECT current_schema()").get(0);
    database.execute(
        "CREATE ROLE %1$s LOGIN; GRANT USAGE ON SCHEMA %1$s TO %1$s".formatted(schema));
    try (TestDatabase limited =
        new TestDatabase(database.url.replace("user=postgres", "user=" + schema))) {
      assertThatThrownBy(limited::open)
          .isInstanceOf(StorageException.class)
          .hasMessageContainingAll("could not create Sluice's tables", "permission denied");

      database.execute(JdbcEngine.postgresTables());
      database.execute(
          "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA %1$s TO %1$s"
              .formatted(schema));
      JdbcEngine engine = limited.open(time);
      OrderFlow flow = OrderFlow.create(nodes, engine);

      assertThat(flow.reply(pauseOf(flow.run("a", "tea")), "yes").result()).isEqualTo("tea: yes");
      time.advance(ofDays(1));
      assertThat(engine.deleteFinishedRuns(ofHours(1))).isOne();
    }
  }

  @Test
  void aPoolWithOneSerializableConnectionAndNoAutoCommitWillDo() {
    HikariDataSource pool = database.newPool();
    pool.setMaximumPoolSize(1);
    pool.setAutoCommit(false);
    pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
    SurveyFlow flow = SurveyFlow.create(new Survey(), database.open(pool, TestDatabase.OPTIONS));

    assertThat(flow.reply(pauseOf(flow.run("s", null)), "yes").result()).isEqualTo(Survey.RESULT);
    assertThat(database.rows("SELECT status FROM sluice_run")).containsExactly("COMPLETED");
  }

  @Test
  void aDatabaseThatCannotHoldAllTextIsRefused() {
    database.execute("CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    try (TestDatabase latin = new TestDatabase(database.url.replace("/postgres?", "/latin?"))) {
      assertThatThrownBy(latin::open).hasMessageContainingAll("LATIN1", "UTF8");
    }
  }
}
