package dev.sluice.jdbc;

import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.conformance.harness.Waits.settle;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.sluice.StorageException;
import dev.sluice.UnknownRunException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresFailureTest extends DatabaseCases {
  private final AtomicBoolean unreachable = new AtomicBoolean();

  PostgresFailureTest() {
    super(TestDatabase.Kind.POSTGRES);
  }

  @Test
  void runsWaitForAStoppedServerAndGoOnByThemselves() throws Exception {
    try (PostgresServer server = new PostgresServer(folder.resolve("data"));
        TestDatabase own = new TestDatabase(server.newSchema())) {
      HikariDataSource pool = own.newPool();
      pool.setConnectionTimeout(250);
      OrderFlow flow = OrderFlow.create(nodes, own.open(pool, OrderProcess.options(time)));
      String pause = pauseOf(flow.run("paused", "tea"));
      nodes.hold("charge");
      flow.start("working", "tea");
      nodes.awaitCount("charge", 2);

      server.stop();
      nodes.release("charge");
      warnings.await("could not store a step");
      assertThatThrownBy(() -> flow.start("tea")).isInstanceOf(StorageException.class);
      assertThatThrownBy(() -> flow.reply(pause, "yes")).isInstanceOf(StorageException.class);
      time.advance(ofDays(3));
      settle();
      assertThat(nodes.calls()).endsWith("approve", "reserve", "quote", "charge");
      server.start();

      until(
          () ->
              assertThat(own.rows("SELECT id, status FROM sluice_run"))
                  .containsExactlyInAnyOrder("paused COMPLETED", "working PAUSED"));
      assertThat(List.of(nodes.count("charge"), nodes.count("mail"), nodes.count("lapse")))
          .containsExactly(2, 2, 1);
    }
  }

  /** Returns a pool on which every write of a step is stored, and then reported as failed. */
  private DataSource losingAnswers(Runnable afterLoss) {
    return losingAnswers(DataSource.class, database.newPool(), afterLoss);
  }

  private <T> T losingAnswers(Class<T> type, Object real, Runnable afterLoss) {
    return Proxies.around(
        type,
        (method, arguments) -> {
          if (unreachable.get() && type == DataSource.class) {
            throw new SQLException("no route to the server", "08001");
          }
          Object result = method.invoke(real, arguments);
          if (method.getName().equals("execute")) {
            afterLoss.run();
            throw new SQLException("the connection broke", "08006");
          }
          return result instanceof Connection || result instanceof PreparedStatement
              ? losingAnswers(method.getReturnType(), result, afterLoss)
              : result;
        });
  }

  @Test
  void aCommitWhoseAnswerIsLostIsRecognisedAsStored() {
    AtomicInteger lost = new AtomicInteger();
    OrderFlow flow =
        OrderFlow.create(
            nodes, database.open(losingAnswers(lost::incrementAndGet), TestDatabase.OPTIONS));

    assertThat(flow.reply(pauseOf(flow.run("a", "tea")), "yes").result()).isEqualTo("tea: yes");

    assertThat(nodes.calls())
        .containsExactly("reserve", "quote", "charge", "mail", "approve", "ship");
    assertThat(database.number("SELECT count(*) FROM sluice_step")).isEqualTo(lost.get());
  }

  @Test
  void aRunThatWasStoredThoughItsCallerWasToldOtherwiseGoesOn() {
    AtomicBoolean first = new AtomicBoolean(true);
    OrderFlow flow =
        OrderFlow.create(
            nodes,
            database.open(
                losingAnswers(() -> unreachable.set(first.getAndSet(false))),
                OrderProcess.options(time)));

    assertThatThrownBy(() -> flow.start("a", "tea"))
        .isInstanceOf(StorageException.class)
        .hasMessageContaining("may or may not");
    assertThat(nodes.calls()).isEmpty();
    unreachable.set(false);

    reaches(PAUSED, flow, "a");
    assertThat(nodes.calls()).containsExactly("reserve", "quote", "charge", "mail", "approve");
  }

  @Test
  void aRunThatIsDeletedWhileAResumeReadsItIsUnknown() {
    nodes.failNext("reserve", 1);
    JdbcEngine deleter = database.open(time);
    OrderFlow.create(nodes, deleter).run("a", "tea");
    time.advance(ofDays(1));
    DataSource pool = database.newPool();
    DataSource deletingMidway =
        Proxies.around(
            DataSource.class,
            (getConnection, none) -> {
              Connection real = pool.getConnection();
              return Proxies.around(
                  Connection.class,
                  (method, arguments) -> {
                    if (Arrays.toString(arguments).contains("SELECT seq, vals")) {
                      deleter.deleteFinishedRuns(Duration.ZERO);
                    }
                    return method.invoke(real, arguments);
                  });
            });
    OrderFlow flow = OrderFlow.create(nodes, database.open(deletingMidway, TestDatabase.OPTIONS));

    assertThatThrownBy(() -> flow.resume("a")).isInstanceOf(UnknownRunException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"extended", "simple"})
  void aStepIsStoredWholeOrNotAtAllHoweverTheDriverSendsIt(String mode) {
    HikariDataSource pool = database.newPool();
    pool.addDataSourceProperty("preferQueryMode", mode);
    OrderFlow flow = OrderFlow.create(nodes, database.open(pool, TestDatabase.OPTIONS));
    nodes.hold("approve");
    flow.start("a", "tea");
    nodes.awaitCalls("approve");
    database.execute("ALTER TABLE sluice_pause ADD CONSTRAINT broken CHECK (false)");
    List<String> stored = database.contents();

    nodes.release("approve");
    warnings.await("could not store a step");

    assertThat(database.contents()).isEqualTo(stored);
    database.execute("ALTER TABLE sluice_pause DROP CONSTRAINT broken");
    assertThat(flow.reply(pauseOf(reaches(PAUSED, flow, "a")), "yes").result())
        .isEqualTo("tea: yes");
    assertThat(nodes.count("approve")).isOne();
  }
}
