package dev.sluice.jdbc;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.Run.Status.PAUSED;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.OutcomeUnknownException;
import dev.sluice.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The database is one that {@link FormatSample} wrote. Every release must finish its runs, so it is
 * never written again.
 */
@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class FormatOneTest extends DatabaseCases {
  FormatOneTest(TestDatabase.Kind kind) {
    super(kind);
  }

  @BeforeEach
  void load() throws Exception {
    TestDatabase sample = database.isSqlite() ? database : TestDatabase.Kind.SQLITE.create(folder);
    Files.copy(Path.of("src/test/resources/format-1.sqlite"), sample.file());
    if (!database.isSqlite()) {
      database.execute(
          Files.readString(Path.of("src/main/resources/dev/sluice/jdbc/sql/postgres-1.sql")));
      for (String table : List.of("sluice_run", "sluice_step", "sluice_pause")) {
        copy(table, sample);
      }
    }
  }

  private void copy(String table, TestDatabase sample) throws SQLException {
    try (Connection from = sample.connect();
        Connection to = database.connect();
        Statement query = from.createStatement();
        ResultSet rows = query.executeQuery("SELECT * FROM " + table)) {
      int columns = rows.getMetaData().getColumnCount();
      try (PreparedStatement insert =
          to.prepareStatement(
              "INSERT INTO " + table + " VALUES (?" + ", ?".repeat(columns - 1) + ")")) {
        while (rows.next()) {
          for (int column = 1; column <= columns; column++) {
            insert.setObject(column, rows.getObject(column));
          }
          insert.executeUpdate();
        }
      }
    }
  }

  @Test
  void runsInEveryStateAreFinishedWithoutRepeatingANode() {
    Map<String, String> calls = new ConcurrentHashMap<>();
    Survey survey = new Survey();
    JdbcEngine engine = database.open(time);
    OrderFlow orders =
        OrderFlow.create(
            new Order(
                (node, ctx) ->
                    calls.merge(ctx.runId(), node, (before, next) -> before + " " + next)),
            engine);
    SurveyFlow surveys = SurveyFlow.create(survey, engine);

    assertThat(orders.find("completed").orElseThrow().result()).isEqualTo("tea: yes");
    assertThat(engine.history(Order.NAME, "completed", Query.all()).items()).hasSize(13);
    assertThat(orders.find("cancelled").orElseThrow().status()).isEqualTo(CANCELLED);
    assertThat(orders.find("failed").orElseThrow().failure().message()).isEqualTo("reserve #5");
    assertThat(reaches(FAILED, orders, "cut off, at most once").failure().type())
        .isEqualTo(OutcomeUnknownException.class.getName());
    orders.resume("failed");
    orders.resumeRepeating("cut off, at most once");
    time.advanceToTimer(ofHours(1));
    for (String id :
        List.of(
            "paused", "failed", "retrying", "handed over", "cut off", "cut off, at most once")) {
      assertThat(orders.reply(pauseOf(reaches(PAUSED, orders, id)), "yes").result())
          .as(id)
          .isEqualTo("tea: yes");
    }
    assertThat(surveys.reply(pauseOf(reaches(PAUSED, surveys, "forked")), "yes").result())
        .isEqualTo(Survey.RESULT);
    time.advance(ofHours(47));
    assertThat(reaches(COMPLETED, orders, "expiring").result())
        .isEqualTo("nobody answered tea for $5?");

    assertThat(calls)
        .isEqualTo(
            Map.of(
                "paused", "ship",
                "expiring", "lapse",
                "failed", "reserve quote charge mail approve ship",
                "retrying", "charge mail approve ship",
                "handed over", "charge mail approve ship",
                "cut off", "charge mail approve ship",
                "cut off, at most once", "mail approve ship"));
    assertThat(survey.calls())
        .containsExactlyInAnyOrder("a", "c", "d", "polish", "round2", "round3", "report");
  }
}
