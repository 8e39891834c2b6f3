package dev.sluice.benchmarks;

import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.jdbc.JdbcEngine;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.sqlite.SQLiteDataSource;

/** Times an engine on 1,000 stored runs and on 1,000,000, of which the oldest tenth are paused. */
public final class Scale {
  private static final int FEW = 1_000;
  private static final int MANY = 1_000_000;
  private static final int SAMPLES = 41;
  private static final int IDLE_SECONDS = 10;
  private static final String WORKFLOW = Approval.class.getName();

  private final DataSource database;
  private final Supplier<JdbcEngine> opener;
  private final Map<String, Double> millis = new LinkedHashMap<>();

  private Scale(DataSource database, Supplier<JdbcEngine> opener) {
    this.database = database;
    this.opener = opener;
  }

  /** Prints a table of milliseconds. */
  public static void main(String[] args) throws Exception {
    // The first two only warm the JVM up.
    List<Map<String, Double>> columns =
        List.of(
                onSqlite(FEW),
                onPostgres(FEW),
                onSqlite(FEW),
                onSqlite(MANY),
                onPostgres(FEW),
                onPostgres(MANY))
            .subList(2, 6);
    System.out.println(
        "| Milliseconds | SQLite, 1,000 | 1,000,000 | PostgreSQL, 1,000 | 1,000,000 |\n|---|--:|--:|--:|--:|");
    for (String row : columns.get(0).keySet()) {
      System.out.println(
          columns.stream()
              .map(column -> "%.2f".formatted(column.get(row)))
              .collect(Collectors.joining(" | ", "| " + row + " | ", " |")));
    }
  }

  private static Map<String, Double> onSqlite(int runs) throws Exception {
    try (Scratch scratch = new Scratch()) {
      Path file = scratch.file("runs.db");
      SQLiteDataSource database = new SQLiteDataSource();
      database.setUrl("jdbc:sqlite:" + file);
      return new Scale(database, () -> JdbcEngine.sqlite(file)).fill(runs).measure(runs, () -> 0.0);
    }
  }

  private static Map<String, Double> onPostgres(int runs) throws Exception {
    try (Postgres postgres = new Postgres(4)) {
      Scale scale = new Scale(postgres.pool, () -> JdbcEngine.postgres(postgres.pool)).fill(runs);
      // What a server that had grown to this size over time would have done by itself.
      scale.execute("VACUUM ANALYZE");
      scale.execute("CHECKPOINT");
      return scale.measure(
          runs,
          () ->
              Double.valueOf(
                  Sql.text(postgres.pool, "SELECT sum(active_time) FROM pg_stat_database")));
    }
  }

  /** Has the engine store a paused and a completed run, and copies their rows. */
  private Scale fill(int runs) {
    String pause;
    try (JdbcEngine engine = opener.get()) {
      ApprovalFlow flow = ApprovalFlow.create(new Approval(), engine);
      pause = flow.run("paused", "a refund").pauses().get(0).id();
      flow.reply(flow.run("completed", "a refund").pauses().get(0).id(), "yes");
    }
    String copies =
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) "
            .formatted(runs);
    String model =
        "n CROSS JOIN model m WHERE m.id = CASE WHEN i <= %d THEN 'paused' ELSE 'completed' END"
            .formatted(runs / 10);
    execute("CREATE TABLE model AS SELECT * FROM sluice_run");
    execute(
        copies
            + "INSERT INTO sluice_run SELECT i, workflow, 'run ' || i, secret, started_at, status, seq, changed_at, owner, wake_at, outcome FROM "
            + model);
    execute("DROP TABLE model");
    execute(
        "CREATE TABLE model AS SELECT r.id, s.* FROM sluice_run r JOIN sluice_step s ON s.run = r.run WHERE r.run > "
            + runs);
    execute(
        copies
            + "INSERT INTO sluice_step SELECT i, seq, worker, token, taken_at, replace(state, '"
            + pause
            + "', 'pause ' || i), vals FROM "
            + model);
    execute("DROP TABLE model");
    execute(
        copies
            + "INSERT INTO sluice_pause SELECT 'pause ' || i, i, i, workflow, node, item, question, reply_schema, expires_at FROM n, sluice_pause WHERE i <= "
            + runs / 10);
    return this;
  }

  private void execute(String sql) {
    Sql.execute(database, sql);
  }

  private Map<String, Double> measure(int runs, Supplier<Double> serverMillis)
      throws InterruptedException {
    time(
        "start up, find a run, close",
        sample -> {
          try (JdbcEngine engine = opener.get()) {
            ApprovalFlow.create(new Approval(), engine).await("run 1", Duration.ZERO);
          }
        });
    try (JdbcEngine engine = opener.get()) {
      ApprovalFlow flow = ApprovalFlow.create(new Approval(), engine);
      Query all = Query.all().withLimit(50);
      Map<String, Query> queries = new LinkedHashMap<>();
      queries.put("", all);
      queries.put(" of a workflow", all.withWorkflow(WORKFLOW));
      queries.put(", paused", all.withStatus(Run.Status.PAUSED));
      queries.put(", running (none)", all.withStatus(Run.Status.RUNNING));
      queries.forEach((name, query) -> time("a page of runs" + name, sample -> engine.runs(query)));
      queries.forEach(
          (name, query) -> time("a page of pauses" + name, sample -> engine.pauses(query)));
      time(
          "a reply, to the run's end",
          sample -> flow.reply("pause " + (1 + sample * (runs / 10 / SAMPLES)), "yes").result());

      // Long enough for the server to have reported the work so far.
      TimeUnit.SECONDS.sleep(2);
      double before = backgroundMillis() + serverMillis.get();
      TimeUnit.SECONDS.sleep(IDLE_SECONDS);
      millis.put(
          "work in each idle second",
          (backgroundMillis() + serverMillis.get() - before) / IDLE_SECONDS);
    }
    return millis;
  }

  private static double backgroundMillis() {
    return Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().startsWith("sluice-jdbc-"))
            .mapToLong(
                thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
            .sum()
        / 1e6;
  }

  /** Notes the median. */
  private void time(String name, IntConsumer operation) {
    long[] nanos = new long[SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
      long start = System.nanoTime();
      operation.accept(sample);
      nanos[sample] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    millis.put(name, nanos[SAMPLES / 2] / 1e6);
  }
}
