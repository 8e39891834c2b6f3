package dev.sluice.memory;

import dev.sluice.Run;
import dev.sluice.RunListener;
import dev.sluice.driver.Binding;
import dev.sluice.driver.DirectCall;
import dev.sluice.driver.Execution;
import dev.sluice.driver.Ids;
import dev.sluice.driver.LivePause;
import dev.sluice.driver.Request;
import dev.sluice.driver.Services;
import dev.sluice.graph.Graph;
import dev.sluice.spi.EngineRunner;
import dev.sluice.spi.HostedRunner;
import dev.sluice.spi.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs one workflow on a {@link MemoryEngine}. */
final class MemoryRunner<I, R> extends EngineRunner<I, R> {
  private final MemoryEngine engine;

  private final Binding binding;
  private final List<RunListener> listeners;
  private @Nullable RunTable table;

  MemoryRunner(MemoryEngine engine, Binding binding, List<RunListener> listeners) {
    this.engine = engine;

    this.binding = binding;
    this.listeners = listeners;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // The processor proved the type; null is for Void.
  public R call(I input) {
    engine.services.capacity().awaitRoom();
    engine.checkOpen();
    return (R)
        DirectCall.call(binding, engine.services, binding.values().keepInput(input), request(true));
  }

  @Override
  protected Run<R> begin(@Nullable String id, I input, boolean waits) {
    if (id == null || table().find(id) == null) {
      engine.services.capacity().awaitRoom();
    }
    engine.checkOpen();
    Object kept = binding.values().keepInput(input);
    Request request = request(waits);
    String runId = id == null ? Ids.next().toString() : id;
    MemoryRun run = new MemoryRun(table(), runId, engine.services.time().now(), input);
    Execution execution = run.prepare(binding, engine.services);
    MemoryRun known = run.table.kept.add(run);
    if (known != null) {
      if (!Objects.deepEquals(known.input, input)) {
        throw otherInput(known.id());
      }
      return typed(known.await(waits ? Long.MAX_VALUE : 0));
    }
    if (engine.isClosed()) {
      // The engine closed just now, and may have missed this run.
      execution.cancel();
    }
    execution.start(kept, request);
    return typed(request.answer(run));
  }

  @Override
  protected Run<R> answer(@Nullable String node, String pauseId, Object reply, boolean waits) {
    engine.checkOpen();
    RunTable.Listed listed = table().pause(pauseId);
    LivePause pause = listed.pause;
    Request request = request(waits);
    pause.execution().reply(pause, pause.accept(node, reply), request, null);
    return typed(request.answer(listed.run));
  }

  @Override
  protected Run<R> goOn(String id, boolean mayRepeat) {
    engine.checkOpen();
    MemoryRun run = table().run(id);
    Request request = request(true);
    run.resume(mayRepeat, request);
    if (engine.isClosed()) {
      // The engine may have closed while the run still counted as finished.
      return cancel(id);
    }
    return typed(request.answer(run));
  }

  @Override
  public Run<R> await(String id, Duration timeout) {
    return typed(table().run(id).await(TimeUnit.NANOSECONDS.convert(timeout)));
  }

  @Override
  public Optional<Run<R>> find(String id) {
    MemoryRun run = table().find(id);
    return run == null ? Optional.empty() : Optional.of(typed(run.snapshot()));
  }

  @Override
  public Run<R> cancel(String id) {
    MemoryRun run = table().run(id);
    run.cancel();
    return typed(run.snapshot());
  }

  @Override
  public HostedRunner<I, R> withListener(RunListener listener) {
    return new MemoryRunner<>(engine, binding, Services.with(listeners, listener));
  }

  @Override
  protected Wiring wiring() {
    return binding.wiring();
  }

  @Override
  public Graph graph() {
    return binding.plan().graph();
  }

  /** Threads that race here get the same table, whose fields are final. */
  private RunTable table() {
    RunTable known = table;
    if (known == null) {
      known = engine.kept().table(binding.name());
      table = known;
    }
    return known;
  }

  private Request request(boolean waits) {
    return new Request(engine.services, listeners, waits);
  }

  @SuppressWarnings("unchecked") // The processor proved the type of the result.
  private Run<R> typed(Run<?> run) {
    return (Run<R>) run;
  }
}
