package dev.sluice.jdbc;

import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.EngineOptions;
import dev.sluice.StorageException;
import dev.sluice.conformance.harness.SimulatedTimekeeper;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Replies, cancels and expiries race while engines close and the server fails, for {@code
 * sluice.soak} seconds.
 */
class SoakTest {
  private static final int SECONDS = Integer.getInteger("sluice.soak", 3);

  @TempDir Path folder;
  @AutoClose final Warnings warnings = new Warnings();

  private final Random random = new Random(1);
  private final SimulatedTimekeeper time = new SimulatedTimekeeper();
  private final JdbcOptions options =
      MixedLoadProcess.OPTIONS
          .withCloseGrace(ofSeconds(20))
          .withEngine(EngineOptions.defaults().withTimekeeper(time));
  private final List<Replica> replicas = new ArrayList<>();
  private volatile boolean over;

  @Test
  void sqliteLosesAndRepeatsNothing() throws Exception {
    soak(TestDatabase.Kind.SQLITE.create(folder), 1, Map.of("closes", this::reopenOne));
  }

  @Test
  void postgresLosesAndRepeatsNothing() throws Exception {
    try (PostgresServer server = new PostgresServer(folder.resolve("data"))) {
      TestDatabase database = new TestDatabase(server.newSchema());
      soak(
          database,
          2,
          Map.of(
              "closes", this::reopenOne,
              "cuts",
                  () ->
                      database.rows(
                          "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"),
              "restarts",
                  () -> {
                    server.stop();
                    server.start();
                  }));
    }
  }

  /**
   * Time moves with the callers, so that on any machine some replies beat the expiry and some do
   * not.
   */
  private void passTime() {
    time.advance(ofHours(ThreadLocalRandom.current().nextInt(12)));
  }

  private void reopenOne() {
    replicas.get(random.nextInt(replicas.size())).reopen();
  }

  private void soak(TestDatabase database, int size, Map<String, Upset> upsets) throws Exception {
    Path trail = folder.resolve("trail");
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Future<?>> callers = new ArrayList<>();
    int rounds = 0;
    try (database;
        OutputStream notes = new FileOutputStream(trail.toFile(), true)) {
      while (replicas.size() < size) {
        Replica replica = new Replica(new TestDatabase(database.url), notes);
        replicas.add(replica);
        callers.add(threads.submit(replica::call));
        callers.add(threads.submit(replica::call));
      }
      until(() -> assertThat(trail).isNotEmptyFile());
      for (long start = System.nanoTime();
          System.nanoTime() - start < ofSeconds(SECONDS).toNanos();
          rounds++) {
        for (Upset upset : upsets.values()) {
          Thread.sleep(random.nextInt(1_500));
          upset.happen();
        }
      }
      over = true;
      replicas.forEach(replica -> replica.database.close());
      for (Future<?> caller : callers) {
        caller.get();
      }
      System.out.println(
          rounds
              + " each of "
              + upsets.keySet()
              + ": "
              + Audit.of(database, options, trail, this::passTime));
      assertThat(warnings.all())
          .allMatch(warning -> warning.matches("(?s).*(StorageException|SQL\\w*Exception).*"));
    } finally {
      over = true;
      threads.shutdown();
    }
  }

  private interface Upset {
    void happen() throws IOException;
  }

  private final class Replica {
    final TestDatabase database;
    private final OutputStream notes;
    private volatile MixedLoadProcess load;

    Replica(TestDatabase database, OutputStream notes) {
      this.database = database;
      this.notes = notes;
      reopen();
    }

    void reopen() {
      database.close();
      load = new MixedLoadProcess(database.open(options), notes);
    }

    void call() {
      while (!over) {
        try {
          load.round();
          passTime();
          if (ThreadLocalRandom.current().nextInt(20) == 0) {
            load.cancelOne();
          }
        } catch (StorageException | IllegalStateException e) {
          assertThat(e instanceof StorageException || e.getMessage().equals("the engine is closed"))
              .as("%s is one that a caller expects", e)
              .isTrue();
          LockSupport.parkNanos(ofMillis(10).toNanos());
        }
      }
    }
  }
}
