package dev.sluice.jdbc;

import static dev.sluice.Run.Status.RUNNING;

import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.conformance.harness.Harness;
import dev.sluice.spi.Host;
import dev.sluice.spi.HostedRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Opens the shared suite's engines, each on a database of its own. */
final class DatabaseHarness implements Harness, AutoCloseable {
  private static final Set<String> MOVES_A_STOPPED_RUN =
      Set.of("reply", "replyTo", "startReply", "resume", "resumeRepeating", "cancel");

  private final TestDatabase.Kind kind;
  private final Path folder;
  private final boolean forgets;
  private final List<TestDatabase> opened = new CopyOnWriteArrayList<>();

  /**
   * @param forgets whether a run that has stopped must be read from the log before it moves again
   */
  DatabaseHarness(TestDatabase.Kind kind, Path folder, boolean forgets) {
    this.kind = kind;
    this.folder = folder;
    this.forgets = forgets;
  }

  @Override
  public Engine open(EngineOptions options) {
    TestDatabase database = kind.create(folder);
    opened.add(database);
    JdbcEngine engine = database.open(TestDatabase.OPTIONS.withEngine(options));
    return forgets ? forgetful(Host.class, engine, engine) : engine;
  }

  @Override
  public int scaled(int size) {
    return Math.min(size, 200);
  }

  private static <T> T forgetful(Class<T> type, Object target, JdbcEngine engine) {
    return Proxies.around(
        type,
        (method, arguments) -> {
          if (MOVES_A_STOPPED_RUN.contains(method.getName())) {
            engine
                .store
                .held
                .all()
                .forEach(run -> run.custody.letGoIf(() -> run.status() != RUNNING));
          }
          Object result = method.invoke(target, arguments);
          return result instanceof HostedRunner
              ? forgetful(HostedRunner.class, result, engine)
              : result;
        });
  }

  @Override
  public void close() {
    opened.forEach(TestDatabase::close);
  }
}
