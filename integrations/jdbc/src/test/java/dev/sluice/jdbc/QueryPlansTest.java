package dev.sluice.jdbc;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.Run.Status.RUNNING;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Query;
import dev.sluice.jdbc.sql.MeteredDatabase;
import dev.sluice.jdbc.sql.PostgresDatabase;
import dev.sluice.jdbc.sql.SqliteDatabase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class QueryPlansTest extends DatabaseCases {
  private static final int RUNS = 40_000;
  private static final int PAUSED_RUNS = 8_000;
  private static final int FEW_ROWS = 1_000;

  /** Enough for PostgreSQL to try a plan that ignores the parameters. */
  private static final int REPEATS = 12;

  QueryPlansTest(TestDatabase.Kind kind) {
    super(kind);
  }

  /**
   * The paused runs are the oldest, and each workflow has its own stretch, which misleads a planner
   * most.
   */
  private void fill() {
    database.execute(
        """
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %1$d)
        INSERT INTO sluice_run (run, workflow, id, secret, started_at, status, seq, changed_at, wake_at)
        SELECT i, CASE WHEN i <= %2$d / 2 OR i BETWEEN %2$d AND %1$d / 2 THEN 'Old' ELSE 'New' END, 'run ' || i, '', 0,
          CASE WHEN i <= %2$d THEN 'PAUSED' ELSE 'COMPLETED' END, 1, %3$d, CASE WHEN i <= %2$d THEN %3$d END FROM n;
        INSERT INTO sluice_step SELECT run, 1, 0, 0, 0, '', '' FROM sluice_run WHERE secret = '';
        INSERT INTO sluice_pause SELECT id, run, run, workflow, 'ask', '', '', '{}', NULL FROM sluice_run WHERE secret = '' AND status = 'PAUSED';
        """
            .formatted(RUNS, PAUSED_RUNS, Long.MAX_VALUE));
    if (!database.isSqlite()) {
      database.execute("ANALYZE sluice_run, sluice_step, sluice_pause");
    }
  }

  @Test
  void startUpIdlingRepliesAndEveryKindOfPageLookAtFewRows() {
    String pause;
    try (JdbcEngine engine = database.open(time)) {
      pause = pauseOf(OrderFlow.create(nodes, engine).run("a", "tea"));
    }
    fill();
    MeteredDatabase meter =
        new MeteredDatabase(
            database.isSqlite()
                ? new SqliteDatabase(database.file())
                : new PostgresDatabase(database.newPool()));

    try (JdbcEngine engine = new JdbcEngine(meter, TestDatabase.on(time))) {
      OrderFlow flow = OrderFlow.create(nodes, engine);
      Recovery recovery = new Recovery(engine.store);
      Map<String, Runnable> uses = new LinkedHashMap<>();
      uses.put(
          "start-up and idling",
          () -> {
            recovery.takeUpDueRuns();
            recovery.takeUpOwnStrays();
            engine.store.lease.freeRunsOfTheDead();
          });
      uses.put("a history", () -> engine.history(Order.NAME, "a", Query.all()));
      for (Query query : everyKindOfQuery()) {
        uses.put("runs " + query, () -> engine.runs(query));
        uses.put("later runs " + query, () -> engine.runs(query.withAfter("100")));
        uses.put("pauses " + query, () -> engine.pauses(query));
        uses.put("later pauses " + query, () -> engine.pauses(query.withAfter("7000.7000")));
      }

      Map<String, Long> scans = new TreeMap<>();
      uses.forEach(
          (name, use) -> {
            IntStream.range(0, REPEATS).forEach(repeat -> use.run());
            scans.put(name, meter.takeMostRows());
          });
      assertThat(flow.reply(pause, "yes").result()).isEqualTo("tea: yes");
      scans.put("a reply", meter.takeMostRows());
      scans.values().removeIf(rows -> rows < FEW_ROWS);
      assertThat(scans).isEmpty();

      engine.deleteFinishedRuns(ofDays(1));
      assertThat(meter.takeMostRows()).as("a use that is known to scan").isGreaterThan(RUNS / 4);
    }
  }

  private static List<Query> everyKindOfQuery() {
    Query all = Query.all().withLimit(10);
    return Stream.of(
            all, all.withWorkflow("Old"), all.withWorkflow("New"), all.withWorkflow("Other"))
        .flatMap(
            query ->
                Stream.of(
                    query,
                    query.withStatus(RUNNING),
                    query.withStatus(PAUSED),
                    query.withStatus(COMPLETED)))
        .toList();
  }
}
