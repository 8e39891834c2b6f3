package dev.sluice.memory;

import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.driver.Binding;
import dev.sluice.driver.Execution;
import dev.sluice.driver.Ids;
import dev.sluice.driver.ListedRun;
import dev.sluice.driver.LivePause;
import dev.sluice.driver.Refusals;
import dev.sluice.driver.Request;
import dev.sluice.driver.Services;
import dev.sluice.scheduler.Scheduler;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the in-memory engine knows of one run. */
final class MemoryRun extends ListedRun {
  final RunTable table;
  final @Nullable Object input;

  /** Its place in the listing of runs. */
  long place;

  /** Dropped once the run can never move again, and with it every value but the result. */
  private volatile @Nullable Execution execution;

  private @Nullable UUID secret;

  MemoryRun(RunTable table, String id, Instant startedAt, @Nullable Object input) {
    super(table.workflow, id, startedAt);
    this.table = table;
    this.input = input;
  }

  Execution prepare(Binding binding, Services services) {
    Execution prepared = new Execution(binding, services, this);
    execution = prepared;
    return prepared;
  }

  /** Returns the run, if it matches the query. */
  @Nullable Run<?> snapshotFor(Query query) {
    Run<?> run = matches(query) ? snapshot() : null;
    return run != null && query.status().orElse(run.status()) == run.status() ? run : null;
  }

  boolean matches(Query query) {
    return query.workflow().orElse(table.workflow).equals(table.workflow)
        && (query.status().isEmpty() || query.status().get() == status());
  }

  Run<?> await(long nanos) {
    Execution live = execution;
    Run<?> stop = live == null ? null : live.await(nanos);
    return stop == null ? snapshot() : stop;
  }

  void cancel() {
    Execution live = execution;
    // A finished run is not locked, so runs whose listeners cancel each other at the end can do so.
    if (live != null && !status().isFinished()) {
      live.cancel();
    }
  }

  void resume(boolean mayRepeat, Request request) {
    Execution live = execution;
    if (live == null) {
      throw Refusals.cannotResume(snapshot());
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
      table.kept.resumed(this);
    }
    for (LivePause pause : opened) {
      table.kept.opened(pause, this);
    }
    for (LivePause pause : closed) {
      table.kept.closed(pause, this);
    }
    publish(now, scheduler.result(), scheduler.failure());
    if (now.isFinished()) {
      table.kept.finished(this);
    }
  }

  @Override
  public void stopped() {
    if (status() == Status.COMPLETED || status() == Status.CANCELLED) {
      execution = null;
    }
  }
}
