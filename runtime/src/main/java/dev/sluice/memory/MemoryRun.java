package dev.sluice.memory;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Execution;
import dev.sluice.driver.Ledger;
import dev.sluice.driver.LivePause;
import dev.sluice.driver.Request;
import dev.sluice.driver.RunSnapshot;
import dev.sluice.scheduler.Scheduler;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the engine knows of one run. Reading it never waits for the run's lock, or for a listener.
 */
final class MemoryRun implements Ledger {
  final long sequence;
  final @Nullable Object input;

  private final MemoryEngine engine;
  private final RunTable table;
  private final String id;
  private final Instant startedAt;

  /** Dropped once the run can never move again, and with it every value but the result. */
  private volatile @Nullable Execution execution;

  private @Nullable UUID secret;

  private volatile Status status = Status.RUNNING;
  private @Nullable Object result;
  private @Nullable Failure failure;
  private final Map<String, OpenPause> pauses = new LinkedHashMap<>(2);

  // Under the run's lock, until the step that they belong to is committed.
  private final List<LivePause> opened = new ArrayList<>(0);
  private final List<LivePause> closed = new ArrayList<>(0);

  MemoryRun(MemoryEngine engine, RunTable table, String id, @Nullable Object input) {
    this.engine = engine;
    this.table = table;
    this.id = id;
    this.input = input;
    this.sequence = engine.sequence.incrementAndGet();
    this.startedAt = engine.services.time().now();
  }

  Execution prepare(Binding binding) {
    Execution prepared = new Execution(binding, engine.services, this);
    execution = prepared;
    return prepared;
  }

  /** Lists the run, or returns the one that has its id already. */
  @Nullable MemoryRun list() {
    return table.runs().putIfAbsent(id, this);
  }

  void unlist() {
    table.runs().remove(id, this);
  }

  boolean matches(Query query) {
    return query.status().map(status::equals).orElse(true);
  }

  void await(long nanos) {
    Execution live = execution;
    if (live != null) {
      live.await(nanos);
    }
  }

  void cancel() {
    Execution live = execution;
    if (live != null) {
      live.cancel();
    }
  }

  void resume(boolean mayRepeat, Request request) {
    Execution live = execution;
    if (live == null) {
      throw RunSnapshot.cannotResume(snapshot());
    }
    live.resume(mayRepeat, request);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public synchronized UUID secret() {
    if (secret == null) {
      secret = UUID.randomUUID();
    }
    return secret;
  }

  @Override
  public boolean isListed() {
    return true;
  }

  @Override
  public void pauseOpened(LivePause pause) {
    opened.add(pause);
  }

  @Override
  public void pauseClosed(LivePause pause) {
    closed.add(pause);
  }

  @Override
  public void commit(Scheduler scheduler, Status now) {
    Status before = status;
    if (now == before && opened.isEmpty() && closed.isEmpty()) {
      return;
    }
    publish(scheduler, now);
    if (before.isFinished()) {
      engine.resumed(this);
    }
    if (now.isFinished()) {
      engine.finished(this);
    }
  }

  private synchronized void publish(Scheduler scheduler, Status now) {
    for (LivePause pause : opened) {
      pauses.put(pause.snapshot().id(), pause.snapshot());
      table
          .pauses()
          .put(
              pause.snapshot().id(),
              new RunTable.Listed(pause, this, engine.sequence.incrementAndGet()));
    }
    for (LivePause pause : closed) {
      pauses.remove(pause.snapshot().id());
      table.pauses().remove(pause.snapshot().id());
    }
    opened.clear();
    closed.clear();
    result = scheduler.result();
    failure = scheduler.failure();
    status = now;
  }

  @Override
  public void stopped() {
    if (status == Status.COMPLETED || status == Status.CANCELLED) {
      execution = null;
    }
  }

  @Override
  public synchronized Run<?> snapshot() {
    List<OpenPause> open = pauses.isEmpty() ? List.of() : List.copyOf(pauses.values());
    return new RunSnapshot<>(id, table.workflow(), startedAt, status, result, failure, open);
  }
}
