package dev.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.RunListener;
import dev.sluice.StorageException;
import dev.sluice.UnknownRunException;
import dev.sluice.driver.Ids;
import dev.sluice.driver.Refusals;
import dev.sluice.driver.Request;
import dev.sluice.driver.RunLostException;
import dev.sluice.driver.RunSnapshot;
import dev.sluice.driver.Services;
import dev.sluice.graph.Graph;
import dev.sluice.jdbc.format.StoredValues;
import dev.sluice.jdbc.sql.RunRow;
import dev.sluice.jdbc.sql.Runs.Found;
import dev.sluice.jdbc.sql.Step;
import dev.sluice.spi.EngineRunner;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs one workflow on a {@link JdbcEngine}. */
final class JdbcRunner<I, R> extends EngineRunner<I, R> {
  private final Store store;
  private final Operations operations;
  private final StoredWorkflow workflow;
  private final List<RunListener> listeners;

  JdbcRunner(Store store, StoredWorkflow workflow, List<RunListener> listeners) {
    this.store = store;
    this.operations = new Operations(store);
    this.workflow = workflow;
    this.listeners = listeners;
  }

  @Override
  public R call(I input) {
    Run<R> run = run(input);
    if (run.status() == Status.RUNNING && !store.closing) {
      // The caller was interrupted, and has no id to come back with.
      run = cancel(run.id());
    }
    return RunSnapshot.resultOf(run);
  }

  @Override
  protected Run<R> begin(@Nullable String id, I input, boolean waits) {
    Object kept = workflow.values().keepInput(input);
    String runId = id == null ? Ids.next().toString() : id;
    return operations.retrying(
        () -> {
          RunRow known = id == null ? null : store.runs.byId(workflow.name(), id);
          return known == null ? startNew(runId, kept, waits) : join(known, kept, waits);
        });
  }

  private Run<R> startNew(String id, @Nullable Object input, boolean waits) {
    store.services.capacity().awaitRoom();
    Request request = new Request(store.services, listeners, waits);
    StoredRun run = StoredRun.create(store, workflow, id);
    store.held.add(run);
    try {
      if (store.closing) {
        throw new RunLostException(null);
      }
      run.execution.start(StoredValues.unwritten(input), request);
    } catch (RuntimeException e) {
      run.custody.letGoIf(() -> run.seq() == 0);
      throw e;
    }
    return after(run, request);
  }

  private Run<R> join(RunRow row, @Nullable Object input, boolean waits) {
    List<Step> first = store.steps.page(row.run(), 0, 1, true);
    if (first.isEmpty()) {
      throw new RunLostException(null);
    }
    if (!workflow.values().isInput(first.get(0).values(), input)) {
      throw otherInput(row.id());
    }
    return await(row, waits ? Long.MAX_VALUE : 0);
  }

  @Override
  protected Run<R> answer(@Nullable String node, String pauseId, Object reply, boolean waits) {
    GivenReply given = new GivenReply(node, reply);
    return operations.retrying(
        () -> {
          Found found = store.runs.byPause(workflow.name(), pauseId);
          if (found == null) {
            throw new PauseClosedException(workflow.name());
          }
          Request request = new Request(store.services, listeners, waits);
          StoredRun run = operations.reply(workflow, found, given, request);
          return run != null
              ? after(run, request)
              : await(known(found.run().id()), waits ? Long.MAX_VALUE : 0);
        });
  }

  @Override
  protected Run<R> goOn(String id, boolean mayRepeat) {
    return operations.retrying(
        () -> {
          RunRow row = known(id);
          if (row.status() != Status.FAILED) {
            throw Refusals.cannotResume(snapshot(row));
          }
          Request request = new Request(store.services, listeners, true);
          return after(operations.resume(workflow, row, mayRepeat, request), request);
        });
  }

  /**
   * Returns a run that this thread has moved, following it to its new owner if it was taken away.
   */
  private Run<R> after(StoredRun run, Request request) {
    Run<R> snapshot = typed(request.answer(run));
    boolean follows =
        request.waits() && run.isLost() && snapshot.status() == Status.RUNNING && !store.closing;
    return follows ? await(known(run.id()), Long.MAX_VALUE) : snapshot;
  }

  @Override
  public Run<R> cancel(String id) {
    return operations.retrying(
        () -> {
          operations.cancel(workflow, known(id));
          return snapshot(known(id));
        });
  }

  @Override
  public Run<R> await(String id, Duration timeout) {
    return await(known(id), TimeUnit.NANOSECONDS.convert(timeout));
  }

  private Run<R> await(RunRow first, long nanos) {
    long start = System.nanoTime();
    Backoff backoff = new Backoff(store.options.pollInterval);
    Run<R> run = awaitIfHeld(first, nanos);
    while (run.status() == Status.RUNNING) {
      long left = nanos - (System.nanoTime() - start);
      if (left <= 0 || !backoff.sleep(left)) {
        break;
      }
      try {
        run = awaitIfHeld(known(first.id()), nanos - (System.nanoTime() - start));
      } catch (IllegalStateException | StorageException e) {
        if (store.closing) {
          break;
        }
        throw e;
      }
    }
    return run;
  }

  /** Returns the run as it stops in this engine, or else as it is now. */
  private Run<R> awaitIfHeld(RunRow row, long nanos) {
    StoredRun held = store.held.get(row.run());
    Run<?> stop = held == null ? null : held.execution.await(nanos);
    return stop == null ? snapshot(row, held) : typed(stop);
  }

  @Override
  public Optional<Run<R>> find(String id) {
    return Optional.ofNullable(lookUp(id)).map(this::snapshot);
  }

  @Override
  public HostedRunner<I, R> withListener(RunListener listener) {
    return new JdbcRunner<>(store, workflow, Services.with(listeners, listener));
  }

  @Override
  protected Wiring wiring() {
    return workflow.binding().wiring();
  }

  @Override
  public Graph graph() {
    return workflow.binding().plan().graph();
  }

  private @Nullable RunRow lookUp(String id) {
    store.checkOpen();
    return store.runs.byId(workflow.name(), requireNonNull(id, "id"));
  }

  private RunRow known(String id) {
    return present(lookUp(id), id);
  }

  private <T> T present(@Nullable T found, String id) {
    if (found == null) {
      throw new UnknownRunException(workflow.name(), id);
    }
    return found;
  }

  private Run<R> snapshot(RunRow row) {
    return snapshot(row, store.held.get(row.run()));
  }

  /** Prefers the run in memory, whose pauses need no reading and whose failure has its cause. */
  private Run<R> snapshot(RunRow row, @Nullable StoredRun held) {
    // A closing engine lets go of its runs, and may have no database left to read them from.
    if (held != null && (store.closing ? held.seq() >= row.seq() : held.isAsNewAs(row))) {
      return typed(held.snapshot());
    }
    Found found =
        row.status().isFinished()
            ? new Found(row, List.of())
            : present(store.runs.withPauses(workflow.name(), row.id()), row.id());
    return typed(Snapshots.of(found, workflow, store));
  }

  @SuppressWarnings("unchecked") // The processor proved the type of the result.
  private Run<R> typed(Run<?> run) {
    return (Run<R>) run;
  }
}
