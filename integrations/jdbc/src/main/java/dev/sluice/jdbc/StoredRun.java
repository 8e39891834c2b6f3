package dev.sluice.jdbc;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run.Status;
import dev.sluice.StorageException;
import dev.sluice.attempt.Logs;
import dev.sluice.driver.Custody;
import dev.sluice.driver.Execution;
import dev.sluice.driver.Ids;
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
import dev.sluice.jdbc.sql.Step;
import dev.sluice.journal.Journal;
import dev.sluice.scheduler.Scheduler;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A run that is in memory, and the ledger that stores its steps. A running run is owned by this
 * engine. One that has stopped is only a copy, which becomes the real thing again if it is first to
 * write the next step.
 */
final class StoredRun extends ListedRun {
  /** A connection that broke while it lay in the pool should not fail a caller. */
  private static final int TRIES_FOR_A_CALLER = 3;

  private static final Comparator<OpenPause> BY_EXPIRY =
      Comparator.<OpenPause, Instant>comparing(pause -> pause.expiresAt().orElseThrow())
          .thenComparing(OpenPause::id);

  final Execution execution;
  final Custody custody;
  final Journal journal;
  final long key;

  private final Store store;
  private final StoredWorkflow workflow;
  private final RunRow identity;
  private final UUID secret;
  private final Chronicle chronicle = new Chronicle();
  private final Map<String, LivePause> pausesById = new ConcurrentHashMap<>(0);
  private volatile int seq;

  private volatile boolean lost;

  // Under the run's lock.
  private final List<Step> unstored = new ArrayList<>();
  private long unstoredChars;
  private final TreeSet<OpenPause> expiring = new TreeSet<>(BY_EXPIRY);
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
            Ids.next().toString(),
            store.now(),
            Status.RUNNING,
            0,
            null,
            null,
            null));
  }

  /** Shows what was restored, without storing anything. */
  void restored(RunRow row, int lastSeq, long charsRead) {
    noteExpiries();
    show(row.status(), null, Snapshots.failureOf(row));
    seq = lastSeq;
    chars = charsRead;
  }

  private void show(Status now, @Nullable Object result, @Nullable Failure failure) {
    opened.forEach(pause -> pausesById.put(pause.snapshot().id(), pause));
    closed.forEach(pause -> pausesById.remove(pause.snapshot().id()));
    publish(now, result, failure);
  }

  /** Returns the pause with this id, if it is open as of the last commit. */
  @Nullable LivePause pause(String id) {
    return pausesById.get(id);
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
    // A run whose start has not had its turn has nothing to store, not even its input.
    if (!custody.letGoIf(() -> seq == 0)) {
      custody.handOver(nanos, () -> handingOver = true);
    }
  }

  @Override
  public UUID secret() {
    return secret;
  }

  @Override
  public void endStep(Scheduler scheduler) {
    if (unstoredChars < Commit.FULL_CHARS) {
      orLose(this::writeStep);
    } else {
      commit(scheduler, Status.RUNNING);
    }
  }

  @Override
  public void commit(Scheduler scheduler, Status now) {
    if (lost) {
      throw new RunLostException(null);
    }
    orLose(() -> store(scheduler, now));
  }

  private void orLose(Runnable storing) {
    try {
      storing.run();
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

  private void writeStep() {
    Step step =
        StepFormat.write(
            seq + unstored.size() + 1, store.now(), journal.changes(Custody::underway), chronicle);
    unstored.add(step);
    unstoredChars += step.chars();
    chars += step.values().length();
  }

  private void store(Scheduler scheduler, Status now) {
    boolean owned = owner != null;
    long worker = owner != null ? owner : store.lease.worker();
    boolean keeps = now == Status.RUNNING && !handingOver;
    if (now.isFinished()) {
      chronicle.ended(now);
    }
    writeStep();
    noteExpiries();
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
      show(now, workflow.values().open(scheduler.result()), scheduler.failure());
    }
    owner = keeps ? worker : null;
    acceptedCommand = null;
    seq = commit.last().seq();
    unstored.clear();
    unstoredChars = 0;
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
    return new Commit(
        key,
        worker,
        ThreadLocalRandom.current().nextLong(),
        List.copyOf(unstored),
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
            : now == Status.COMPLETED ? textOfResult(scheduler.result()) : null;
    Long wakeAt =
        now == Status.PAUSED
            ? firstExpiry()
            : now == Status.RUNNING && newOwner == null ? Long.valueOf(0) : null;
    return identity.after(seq + unstored.size(), now, newOwner, wakeAt, outcome);
  }

  /** The results of items can add up to more than a row takes, and are in the steps already. */
  private static @Nullable String textOfResult(@Nullable Object result) {
    return StoredValues.isGatheredPast(Commit.FULL_CHARS, result)
        ? null
        : StoredValues.toText(result);
  }

  private void noteExpiries() {
    for (LivePause pause : opened) {
      if (pause.snapshot().expiresAt().isPresent()) {
        expiring.add(pause.snapshot());
      }
    }
    for (LivePause pause : closed) {
      if (pause.snapshot().expiresAt().isPresent()) {
        expiring.remove(pause.snapshot());
      }
    }
  }

  private @Nullable Long firstExpiry() {
    return expiring.isEmpty() ? null : Keys.nanos(expiring.first().expiresAt().orElseThrow());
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
