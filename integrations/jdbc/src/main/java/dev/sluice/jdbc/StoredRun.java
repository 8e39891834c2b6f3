package dev.sluice.jdbc;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run.Status;
import dev.sluice.StorageException;
import dev.sluice.attempt.Logs;
import dev.sluice.driver.Custody;
import dev.sluice.driver.Execution;
import dev.sluice.driver.ListedRun;
import dev.sluice.driver.LivePause;
import dev.sluice.driver.RunLostException;
import dev.sluice.jdbc.format.Chronicle;
import dev.sluice.jdbc.format.FailureFormat;
import dev.sluice.jdbc.format.StepFormat;
import dev.sluice.jdbc.format.StoredValues;
import dev.sluice.jdbc.sql.Commit;
import dev.sluice.jdbc.sql.Keys;
import dev.sluice.jdbc.sql.PauseRow;
import dev.sluice.jdbc.sql.RunRow;
import dev.sluice.journal.Journal;
import dev.sluice.scheduler.Scheduler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run that is in memory, and the ledger that stores its steps. A running run is owned by this
 * engine. One that has stopped is only a copy, which becomes the real thing again if it is first to
 * write the next step.
 */
final class StoredRun extends ListedRun {
  /** A connection that broke while it lay in the pool should not fail a caller. */
  private static final int TRIES_FOR_A_CALLER = 3;

  final Execution execution;
  final Custody custody;
  final Journal journal;
  final long key;

  private final Store store;
  private final StoredWorkflow workflow;
  private final RunRow identity;
  private final UUID secret;
  private final Chronicle chronicle = new Chronicle();
  private volatile int seq;

  private volatile boolean lost;

  // Under the run's lock.
  private long chars;
  private @Nullable Long owner;
  private @Nullable Long acceptedCommand;
  private boolean handingOver;

  StoredRun(Store store, StoredWorkflow workflow, RunRow row) {
    super(row.workflow(), row.id(), Keys.time(row.startedAt()));
    this.store = store;
    this.workflow = workflow;
    this.identity = row;
    this.key = row.run();
    this.secret = UUID.fromString(row.secret());
    this.execution = new Execution(workflow.binding(), store.services, this);
    this.custody = new Custody(execution, chronicle);
    this.journal = new Journal(custody.scheduler());
  }

  /** Returns a run that is stored by its first step. */
  static StoredRun create(Store store, StoredWorkflow workflow, String id) {
    return new StoredRun(
        store,
        workflow,
        new RunRow(
            Keys.next(),
            workflow.name(),
            id,
            UUID.randomUUID().toString(),
            store.now(),
            Status.RUNNING,
            0,
            null,
            null,
            null));
  }

  /** Shows what was restored, without storing anything. */
  void restored(RunRow row, int lastSeq, long charsRead) {
    publish(row.status(), null, Snapshots.failureOf(row));
    seq = lastSeq;
    chars = charsRead;
  }

  int seq() {
    return seq;
  }

  /** Returns about how much text the run has in memory. It needs the lock. */
  long chars() {
    return chars;
  }

  boolean isLost() {
    return lost;
  }

  /** Returns whether this is at least as far on as a row that was just read. */
  boolean isAsNewAs(RunRow row) {
    return !lost && seq >= row.seq();
  }

  /** Stores the verdict on a command with the step in progress. */
  void accept(long command) {
    acceptedCommand = command;
  }

  /** Lets running nodes finish for a while, and leaves the run for another engine. */
  void handOver(long nanos) {
    custody.handOver(nanos, () -> handingOver = true);
  }

  @Override
  public UUID secret() {
    return secret;
  }

  @Override
  public void commit(Scheduler scheduler, Status now) {
    try {
      store(scheduler, now);
    } catch (RunLostException e) {
      throw e;
    } catch (StorageException e) {
      throw new RunLostException(e);
    } catch (RuntimeException | OutOfMemoryError e) {
      // Whatever the cause, this copy is now ahead of the store, and must not go on.
      String message = "could not store a step of " + identity.describe();
      Logs.warn(message, e);
      throw new RunLostException(new StorageException(message + ": " + e, e));
    }
  }

  private void store(Scheduler scheduler, Status now) {
    boolean owned = owner != null;
    long worker = owner != null ? owner : store.lease.worker();
    boolean keeps = now == Status.RUNNING && !handingOver;
    if (now.isFinished()) {
      chronicle.ended(now);
    }
    Commit commit =
        commitOf(
            worker,
            owned && keeps ? null : rowAfter(scheduler, now, keeps ? Long.valueOf(worker) : null));
    // Work that has been done waits for the database. A caller who only asked is told instead.
    if (!store.steps.append(
        commit, failures -> !store.closed && (owned || failures < TRIES_FOR_A_CALLER))) {
      throw new RunLostException(null);
    }
    if (changesSnapshot(now)) {
      publish(now, workflow.values().open(scheduler.result()), scheduler.failure());
    }
    owner = keeps ? worker : null;
    acceptedCommand = null;
    seq = commit.seq();
    chars += commit.values().length();
    if (keeps && !owned) {
      store.held.inUse(this);
    }
  }

  private Commit commitOf(long worker, @Nullable RunRow row) {
    Set<LivePause> gone = closed.isEmpty() ? Set.of() : new HashSet<>(closed);
    List<PauseRow> newPauses = new ArrayList<>(opened.size());
    for (LivePause pause : opened) {
      if (!gone.contains(pause)) {
        newPauses.add(rowOf(pause));
      }
    }
    List<String> closedIds = new ArrayList<>(closed.size());
    closed.forEach(pause -> closedIds.add(pause.snapshot().id()));
    StepFormat step = new StepFormat(seq + 1, journal.changes(Custody::underway), chronicle);
    return new Commit(
        key,
        seq + 1,
        worker,
        ThreadLocalRandom.current().nextLong(),
        store.now(),
        step.state(),
        step.values(),
        row,
        newPauses,
        closedIds,
        acceptedCommand);
  }

  private static PauseRow rowOf(LivePause live) {
    OpenPause pause = live.snapshot();
    return new PauseRow(
        pause.id(),
        Keys.next(),
        pause.workflow(),
        pause.node(),
        pause.item(),
        StoredValues.toText(live.keptQuestion()),
        pause.schema(),
        pause.expiresAt().map(Keys::nanos).orElse(null));
  }

  private RunRow rowAfter(Scheduler scheduler, Status now, @Nullable Long newOwner) {
    Failure failure = scheduler.failure();
    String outcome =
        failure != null
            ? FailureFormat.write(failure)
            : now == Status.COMPLETED ? StoredValues.toText(scheduler.result()) : null;
    Long wakeAt =
        now == Status.PAUSED
            ? firstExpiry()
            : now == Status.RUNNING && newOwner == null ? Long.valueOf(0) : null;
    return identity.after(seq + 1, now, newOwner, wakeAt, outcome);
  }

  private @Nullable Long firstExpiry() {
    Set<LivePause> gone = new HashSet<>(closed);
    return Stream.concat(pauses().stream(), opened.stream())
        .filter(pause -> !gone.contains(pause))
        .flatMap(pause -> pause.snapshot().expiresAt().stream())
        .min(Comparator.naturalOrder())
        .map(Keys::nanos)
        .orElse(null);
  }

  /** Returns whether this engine owned the run under a lease that has ended. It needs the lock. */
  boolean outlivedItsLease() {
    return owner != null && owner != store.lease.worker();
  }

  @Override
  public void stopped() {
    if (status() == Status.COMPLETED || status() == Status.CANCELLED) {
      store.held.remove(this);
    } else {
      store.held.idle(this);
    }
  }

  @Override
  public void lost() {
    lost = true;
    store.held.remove(this);
  }
}
