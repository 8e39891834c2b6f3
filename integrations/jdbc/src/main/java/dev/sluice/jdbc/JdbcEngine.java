package dev.sluice.jdbc;

import dev.sluice.NodeInterceptor;
import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunHistory;
import dev.sluice.RunListener;
import dev.sluice.Runner;
import dev.sluice.StorageException;
import dev.sluice.UnknownRunException;
import dev.sluice.attempt.Logs;
import dev.sluice.attempt.Threads;
import dev.sluice.jdbc.format.Chronicle;
import dev.sluice.jdbc.sql.Database;
import dev.sluice.jdbc.sql.Listings;
import dev.sluice.jdbc.sql.PostgresDatabase;
import dev.sluice.jdbc.sql.RunRow;
import dev.sluice.jdbc.sql.Runs;
import dev.sluice.jdbc.sql.SqliteDatabase;
import dev.sluice.jdbc.sql.Step;
import dev.sluice.spi.Host;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ValueFormats;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * An engine whose runs survive a crash. A node's outcome is stored before anything that depends on
 * it starts, and unfinished runs go on by themselves once their workflow's runner is created.
 *
 * <p>The engine creates its own tables. Where it cannot reach the database, a method throws {@link
 * StorageException}; runs that are under way wait, and go on when it is back.
 */
public final class JdbcEngine implements Host, RunHistory {
  /** How long past the grace period a last commit may wait for the database. */
  private static final Duration LAST_COMMITS = Duration.ofSeconds(5);

  final Store store;
  private final ValueFormats formats;
  private final Listings listings;
  private final Background background;

  JdbcEngine(Database database, JdbcOptions options) {
    try {
      this.formats = ValueFormats.of(options.values);
      this.store = new Store(database, options);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
    this.listings = new Listings(database);
    this.background = new Background(store);
    background.start();
  }

  /** Like {@link #sqlite(Path, JdbcOptions)}, with default options. */
  public static JdbcEngine sqlite(Path file) {
    return sqlite(file, JdbcOptions.defaults());
  }

  /**
   * Opens an SQLite file, which is created if need be, in WAL mode and with full sync.
   *
   * @throws StorageException if another engine has it open, or a later release wrote it
   */
  public static JdbcEngine sqlite(Path file, JdbcOptions options) {
    return new JdbcEngine(new SqliteDatabase(file), options);
  }

  /** Like {@link #postgres(DataSource, JdbcOptions)}, with default options. */
  public static JdbcEngine postgres(DataSource pool) {
    return postgres(pool, JdbcOptions.defaults());
  }

  /**
   * Opens PostgreSQL for one of any number of replicas. A connection is borrowed for every use, so
   * give it a pool, which the engine never closes.
   *
   * @throws StorageException if a later release wrote the tables
   */
  public static JdbcEngine postgres(DataSource pool, JdbcOptions options) {
    return new JdbcEngine(new PostgresDatabase(pool), options);
  }

  /**
   * Returns the SQL that creates the tables in PostgreSQL, for teams that run their own migrations.
   */
  public static String postgresTables() {
    return PostgresDatabase.tables();
  }

  @Override
  public <I, R> HostedRunner<I, R> register(Wiring wiring) {
    store.checkOpen();
    StoredWorkflow workflow = StoredWorkflow.of(wiring, formats);
    store.workflows.put(workflow.name(), workflow);
    background.recoverNow();
    return new JdbcRunner<>(store, workflow, List.of());
  }

  /**
   * Begins to take up unfinished runs, where {@link JdbcOptions#withRecoveryDeferred} put that off.
   */
  public void startRecovery() {
    store.checkOpen();
    background.startRecovery();
  }

  @Override
  public List<Runner<?, ?>> workflows() {
    return store.workflows.values().stream()
        .sorted(Comparator.comparing(StoredWorkflow::name))
        .<Runner<?, ?>>map(workflow -> new JdbcRunner<>(store, workflow, List.of()))
        .toList();
  }

  @Override
  public void addListener(RunListener listener) {
    store.services.addListener(listener);
  }

  @Override
  public void addInterceptor(NodeInterceptor interceptor) {
    store.services.addInterceptor(interceptor);
  }

  @Override
  public Page<Run<?>> runs(Query query) {
    store.checkOpen();
    return map(listings.runs(query), found -> Snapshots.of(found, workflowOf(found), store));
  }

  @Override
  public Page<OpenPause> pauses(Query query) {
    store.checkOpen();
    return map(
        listings.pauses(query),
        found -> Snapshots.of(found.pauses().get(0), found.run(), workflowOf(found)));
  }

  private @Nullable StoredWorkflow workflowOf(Runs.Found found) {
    return store.workflows.get(found.run().workflow());
  }

  private static <T> Page<T> map(Page<Runs.Found> page, Function<Runs.Found, T> snapshot) {
    return new Page<>(page.items().stream().map(snapshot).toList(), page.next());
  }

  @Override
  public Page<Entry> history(String workflow, String runId, Query page) {
    store.checkOpen();
    RunRow run = store.runs.byId(workflow, runId);
    if (run == null) {
      throw new UnknownRunException(workflow, runId);
    }
    long after = page.after().map(cursor -> Listings.parse(cursor, 1)[0]).orElse(0L);
    List<Step> rows =
        store.steps.page(
            run.run(), (int) Math.min(after, Integer.MAX_VALUE), page.limit() + 1, true);
    Page<Step> steps = Listings.page(rows, page, step -> Integer.toString(step.seq()));
    return new Page<>(
        steps.items().stream().flatMap(step -> Chronicle.entries(step).stream()).toList(),
        steps.next());
  }

  /**
   * Deletes the runs that completed, failed or were cancelled more than {@code age} ago, with their
   * histories, and returns how many. The engine never does this unasked. Their ids become free
   * again.
   */
  public long deleteFinishedRuns(Duration age) {
    store.checkOpen();
    if (age.isNegative()) {
      throw new IllegalArgumentException("age must not be negative, but is " + age);
    }
    return store.runs.deleteFinished(store.now() - TimeUnit.NANOSECONDS.convert(age));
  }

  /**
   * Starts no more nodes, lets those that are running finish for the {@linkplain
   * JdbcOptions#withCloseGrace grace period}, and leaves every unfinished run for the next engine.
   * An interrupt does not cut this short.
   */
  @Override
  public synchronized void close() {
    if (store.closing) {
      return;
    }
    store.closing = true;
    background.stopPolling();
    List<StoredRun> runs = List.copyOf(store.held.all());
    runs.forEach(run -> run.custody.holdBack());
    long graceEnds = System.nanoTime() + store.options.closeGrace.toNanos();
    CompletableFuture<?>[] handOvers =
        runs.stream().map(run -> handOver(run, graceEnds)).toArray(CompletableFuture<?>[]::new);
    // Through interrupts, since ending the lease now would throw away what the nodes are doing.
    CompletableFuture.allOf(handOvers)
        .completeOnTimeout(
            null, store.options.closeGrace.plus(LAST_COMMITS).toNanos(), TimeUnit.NANOSECONDS)
        .join();
    store.closed = true;
    background.stopRenewing();
    Logs.guard(
        "could not end the lease, so other engines wait for it to run out", store.lease::end);
    store.database.close();
  }

  private static CompletableFuture<Void> handOver(StoredRun run, long graceEnds) {
    return CompletableFuture.runAsync(
        () ->
            Logs.guard(
                "could not hand a run over", () -> run.handOver(graceEnds - System.nanoTime())),
        Threads.control());
  }
}
