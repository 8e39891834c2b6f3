package dev.sluice.jdbc;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.conformance.harness.SimulatedTimekeeper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty database, a clock that stands still, and an {@link Order} to run. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class DatabaseCases {
  final SimulatedTimekeeper time = new SimulatedTimekeeper();
  final Order nodes = new Order();

  @AutoClose final Warnings warnings = new Warnings();
  @TempDir Path folder;
  @AutoClose TestDatabase database;

  private final TestDatabase.Kind kind;

  DatabaseCases(TestDatabase.Kind kind) {
    this.kind = kind;
  }

  @BeforeEach
  final void createDatabase() {
    database = kind.create(folder);
  }

  /** Opens another engine, and returns its runner for {@link #nodes}. */
  final OrderFlow orders() {
    return OrderFlow.create(nodes, database.open(time));
  }

  static <R> Run<R> reaches(Run.Status status, Runner<?, R> flow, String id) {
    until(
        () -> {
          Run<R> run = flow.find(id).orElseThrow();
          assertThat(run.status()).as("%s", run).isEqualTo(status);
        });
    return flow.find(id).orElseThrow();
  }

  static String pauseOf(Run<?> run) {
    assertThat(run.pauses()).as("%s", run).hasSize(1);
    return run.pauses().get(0).id();
  }

  /** Runs the tasks on a thread each, and returns what they gave or threw. */
  static List<Object> atOnce(List<Supplier<?>> tasks) {
    CyclicBarrier ready = new CyclicBarrier(tasks.size());
    List<FutureTask<Object>> running = new ArrayList<>();
    for (Supplier<?> task : tasks) {
      running.add(
          new FutureTask<>(
              () -> {
                ready.await();
                return task.get();
              }));
      new Thread(running.get(running.size() - 1)).start();
    }
    List<Object> outcomes = new ArrayList<>();
    for (Future<Object> task : running) {
      try {
        outcomes.add(task.get());
      } catch (ExecutionException e) {
        outcomes.add(e.getCause());
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
    return outcomes;
  }
}
