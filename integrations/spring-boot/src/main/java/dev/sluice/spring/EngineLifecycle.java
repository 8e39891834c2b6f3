package dev.sluice.spring;

import dev.sluice.Engine;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.UnknownRunException;
import dev.sluice.jdbc.JdbcEngine;
import dev.sluice.memory.MemoryEngine;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;

/**
 * Starts recovery once the application is ready. At shutdown it closes the engine after the web
 * server has stopped, and while the beans that nodes use are still alive.
 */
final class EngineLifecycle implements SmartLifecycle, ApplicationListener<ApplicationReadyEvent> {
  /**
   * The web server's phases are 1,024 and 2,048 below the default, and higher phases stop first.
   */
  private static final int PHASE = DEFAULT_PHASE - 4096;

  private final Engine engine;
  private final Duration grace;
  private final ConfigurableApplicationContext context;
  private volatile boolean running;

  EngineLifecycle(Engine engine, Duration grace, ConfigurableApplicationContext context) {
    this.engine = engine;
    this.grace = grace;
    this.context = context;
  }

  @Override
  public void onApplicationEvent(ApplicationReadyEvent event) {
    if (engine instanceof JdbcEngine jdbc) {
      jdbc.startRecovery();
    }
  }

  @Override
  public void start() {
    running = true;
  }

  @Override
  public void stop() {
    // A context that is only stopped may start again, and a closed engine cannot.
    if (context.isClosed()) {
      running = false;
      if (engine instanceof MemoryEngine || engine instanceof UnchosenEngine) {
        letRunsFinish();
      }
      engine.close();
    }
  }

  /** Nobody could take over runs in memory, so the grace is for whole runs and not just nodes. */
  private void letRunsFinish() {
    long deadline = System.nanoTime() + grace.toNanos();
    for (Runner<?, ?> runner : engine.workflows()) {
      Query oneRunning =
          Query.all()
              .withWorkflow(runner.graph().name())
              .withStatus(Run.Status.RUNNING)
              .withLimit(1);
      List<Run<?>> found = engine.runs(oneRunning).items();
      while (!found.isEmpty()
          && deadline - System.nanoTime() > 0
          && !Thread.currentThread().isInterrupted()) {
        await(runner, found.get(0), Duration.ofNanos(deadline - System.nanoTime()));
        found = engine.runs(oneRunning).items();
      }
    }
  }

  private static void await(Runner<?, ?> runner, Run<?> run, Duration timeout) {
    try {
      runner.await(run.id(), timeout);
    } catch (UnknownRunException finishedAndForgotten) {
      // Which is what this was waiting for.
    }
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public int getPhase() {
    return PHASE;
  }
}
