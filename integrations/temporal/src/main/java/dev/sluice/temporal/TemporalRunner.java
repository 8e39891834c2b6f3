package dev.sluice.temporal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import dev.sluice.ChangedWorkflowException;
import dev.sluice.PauseClosedException;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.RunListener;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Ids;
import dev.sluice.driver.Refusals;
import dev.sluice.driver.Replies;
import dev.sluice.driver.RunSnapshot;
import dev.sluice.driver.Services;
import dev.sluice.graph.Graph;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.spi.EngineRunner;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import dev.sluice.temporal.activity.Deployed;
import dev.sluice.temporal.wire.PauseIds;
import dev.sluice.temporal.wire.RunMessages;
import dev.sluice.temporal.wire.Start;
import dev.sluice.temporal.wire.Value;
import dev.sluice.temporal.wire.View;
import dev.sluice.temporal.wire.Wire;
import io.temporal.common.converter.RawValue;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one workflow on a {@link TemporalEngine}. */
final class TemporalRunner<I, R> extends EngineRunner<I, R> {
  private final Connection connection;
  private final Deployed workflow;
  private final Binding binding;
  private final List<RunListener> listeners;

  TemporalRunner(Connection connection, Deployed workflow, List<RunListener> listeners) {
    this.connection = connection;
    this.workflow = workflow;
    this.binding = workflow.binding();
    this.listeners = listeners;
  }

  @Override
  public R call(I input) {
    // The caller gets no id to resume with, so a failure closes the execution at once.
    Run<R> run = begin(Ids.next().toString(), input, true, Duration.ZERO);
    if (run.status() == Status.RUNNING && !connection.closed) {
      remote(run.id()).requestCancel();
    }
    return RunSnapshot.resultOf(run);
  }

  @Override
  protected Run<R> begin(@Nullable String id, I input, boolean waits) {
    return begin(
        id == null ? Ids.next().toString() : id, input, waits, connection.options.resumeWindow);
  }

  private Run<R> begin(String id, I input, boolean waits, Duration resumeWindow) {
    RemoteRun run = remote(id);
    Value kept = Value.of(binding.values().keepInput(input));
    TemporalOptions options = connection.options;
    Start start =
        new Start(
            id,
            options.time.now(),
            graph(),
            Ids.next(),
            Ids.next(),
            Hashing.sha256().hashString(String.valueOf(kept.line()), UTF_8).toString(),
            new Start.Settings(
                options.heartbeatTimeout,
                options.maxCrashes,
                resumeWindow,
                options.eventsPerExecution));
    return move(
        run,
        false,
        waits,
        undo -> {
          if (run.start(start, kept)) {
            return Sighting.ofNew(start);
          }
          undo.run();
          // Equal sets and maps may be written in another order.
          if (!run.wasStartedWith(
              start.inputHash(), first -> Objects.deepEquals(workflow.open(first), input))) {
            throw otherInput(id);
          }
          return known(run);
        });
  }

  @Override
  protected Run<R> answer(@Nullable String node, String pauseId, Object reply, boolean waits) {
    RemoteRun run =
        PauseIds.runOf(pauseId).filter(id -> isId(id)).map(this::remote).orElseThrow(this::closed);
    // Only an execution that is open is asked, since a worker would have to replay any other.
    if (run.describe().map(found -> found.getWorkflowExecutionInfo().hasCloseTime()).orElse(true)) {
      throw closed();
    }
    View view = run.query(RunMessages.QUESTION, pauseId);
    View.Question question = view.pauses().stream().findFirst().orElseThrow(this::closed);
    PlanNode asking = workflow.node(question.node());
    Deployed.require(asking.pause() != null, asking, "is no longer a pause");
    RawValue accepted =
        Wire.write(
            Replies.accept(binding, asking, node, workflow.open(question.asked()), reply),
            "the reply");
    return move(
        run,
        view.status() == Status.PAUSED,
        waits,
        undo -> {
          if (run.update(RunMessages.REPLY, pauseId, accepted).isPresent()) {
            throw closed();
          }
          return known(run);
        });
  }

  private PauseClosedException closed() {
    return new PauseClosedException(binding.name());
  }

  @Override
  protected Run<R> goOn(String id, boolean mayRepeat) {
    RemoteRun run = remote(id);
    Sighting failed = known(run);
    if (failed.status() != Status.FAILED) {
      throw Refusals.cannotResume(failed.snapshot(run));
    }
    return move(
        run,
        true,
        true,
        undo -> {
          Optional<String> refusal = run.update(RunMessages.RESUME, mayRepeat);
          if (refusal.isPresent()) {
            throw new IllegalStateException(refusal.get());
          }
          return known(run);
        });
  }

  /** Makes a request with this runner's listeners in place; it is given what takes them away. */
  private Run<R> move(
      RemoteRun run, boolean hasStopped, boolean waits, Function<Runnable, Sighting> request) {
    try (Vigil vigil = new Vigil(run)) {
      Runnable undo = connection.listeners.attach(run.key, listeners, hasStopped);
      Sighting moved;
      try {
        moved = request.apply(undo);
      } catch (RuntimeException e) {
        undo.run();
        throw e;
      }
      return waits ? untilStopped(run, vigil, moved, Long.MAX_VALUE) : snapshot(run, moved);
    }
  }

  private Run<R> untilStopped(RemoteRun run, Vigil vigil, Sighting first, long nanos) {
    // A listener that waited would keep all of the run's later events from being heard.
    long patience = Listeners.isCalledByListenerOf(run.key) ? 0 : nanos;
    Sighting last =
        vigil.until(
            first, seen -> seen.status() != Status.RUNNING || seen.heldBy() != null, patience);
    if (last.status() == Status.RUNNING && last.heldBy() != null) {
      throw new ChangedWorkflowException(
          "run '"
              + run.key.runId()
              + "' of "
              + binding.name()
              + " is held until the code fits it again: "
              + last.heldBy());
    }
    if (last.status() == Status.COMPLETED || last.status() == Status.CANCELLED) {
      connection.listeners.closed(binding.name(), run.key.runId());
    }
    return snapshot(run, last);
  }

  @Override
  public Run<R> await(String id, Duration timeout) {
    RemoteRun run = remote(id);
    try (Vigil vigil = new Vigil(run)) {
      return untilStopped(run, vigil, known(run), TimeUnit.NANOSECONDS.convert(timeout));
    }
  }

  @Override
  public Run<R> cancel(String id) {
    RemoteRun run = remote(id);
    try (Vigil vigil = new Vigil(run)) {
      Sighting before = known(run);
      if (!before.status().isFinished()) {
        run.requestCancel();
      }
      return snapshot(run, vigil.until(before, seen -> seen.status().isFinished(), Long.MAX_VALUE));
    }
  }

  @Override
  public Optional<Run<R>> find(String id) {
    RemoteRun run = remote(id);
    return isId(id) ? Sighting.of(run).map(seen -> snapshot(run, seen)) : Optional.empty();
  }

  @Override
  public HostedRunner<I, R> withListener(RunListener listener) {
    return new TemporalRunner<>(connection, workflow, Services.with(listeners, listener));
  }

  @Override
  public Graph graph() {
    return binding.plan().graph();
  }

  @Override
  protected Wiring wiring() {
    return binding.wiring();
  }

  private RemoteRun remote(String id) {
    return new RemoteRun(connection, binding.name(), requireNonNull(id, "id"));
  }

  private static Sighting known(RemoteRun run) {
    return Sighting.of(run).orElseThrow(run::unknown);
  }

  @SuppressWarnings("unchecked") // The processor proved the type of the result.
  private Run<R> snapshot(RemoteRun run, Sighting seen) {
    return (Run<R>) seen.snapshot(run);
  }
}
