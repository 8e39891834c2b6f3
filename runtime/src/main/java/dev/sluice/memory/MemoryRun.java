package dev.sluice.memory;

import dev.sluice.Query;
import dev.sluice.Run.Status;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Execution;
import dev.sluice.driver.Ids;
import dev.sluice.driver.ListedRun;
import dev.sluice.driver.LivePause;
import dev.sluice.driver.Request;
import dev.sluice.driver.RunSnapshot;
import dev.sluice.scheduler.Scheduler;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the in-memory engine knows of one run. */
final class MemoryRun extends ListedRun {
  final long sequence;
  final @Nullable Object input;

  private final MemoryEngine engine;
  private final RunTable table;

  /** Dropped once the run can never move again, and with it every value but the result. */
  private volatile @Nullable Execution execution;

  private @Nullable UUID secret;

  MemoryRun(MemoryEngine engine, RunTable table, String id, @Nullable Object input) {
    super(table.workflow(), id, engine.services.time().now());
    this.engine = engine;
    this.table = table;
    this.input = input;
    this.sequence = engine.sequence.incrementAndGet();
  }

  Execution prepare(Binding binding) {
    Execution prepared = new Execution(binding, engine.services, this);
    execution = prepared;
    return prepared;
  }

  /** Lists the run, or returns the one that has its id already. */
  @Nullable MemoryRun list() {
    return table.runs().putIfAbsent(id(), this);
  }

  void unlist() {
    table.runs().remove(id(), this);
  }

  boolean matches(Query query) {
    return query.status().map(status()::equals).orElse(true);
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
  public synchronized UUID secret() {
    if (secret == null) {
      secret = Ids.next();
    }
    return secret;
  }

  @Override
  public void commit(Scheduler scheduler, Status now) {
    if (!changesSnapshot(now)) {
      return;
    }
    if (status().isFinished()) {
      engine.resumed(this);
    }
    for (LivePause pause : opened) {
      table
          .pauses()
          .put(
              pause.snapshot().id(),
              new RunTable.Listed(pause, this, engine.sequence.incrementAndGet()));
    }
    for (LivePause pause : closed) {
      table.pauses().remove(pause.snapshot().id());
    }
    publish(now, scheduler.result(), scheduler.failure());
    if (now.isFinished()) {
      engine.finished(this);
    }
  }

  @Override
  public void stopped() {
    if (status() == Status.COMPLETED || status() == Status.CANCELLED) {
      execution = null;
    }
  }
}
