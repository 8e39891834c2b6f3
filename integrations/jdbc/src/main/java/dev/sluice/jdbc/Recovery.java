package dev.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import dev.sluice.StorageException;
import dev.sluice.attempt.Logs;
import dev.sluice.attempt.Threads;
import dev.sluice.driver.RunLostException;
import dev.sluice.jdbc.sql.RunRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Takes up the runs that need an owner: those left running, and those whose pause has expired. */
final class Recovery {
  /** Enough for their commits to share a transaction. */
  private static final int AT_ONCE = 16;

  private final Store store;
  private final Loader loader;
  private final Quarantine quarantine;
  private final Semaphore slots = new Semaphore(AT_ONCE);
  private final Set<Long> inHand = ConcurrentHashMap.newKeySet();

  /** The runs that are damaged or do not fit the code, each as it was when that was found. */
  private final Map<Long, Misfit> misfits = new ConcurrentHashMap<>();

  Recovery(Store store) {
    this.store = store;
    this.loader = new Loader(store);
    this.quarantine = new Quarantine(store.options.maxCrashes, this::release);
  }

  void takeUpDueRuns() {
    if (store.workflows.isEmpty()) {
      return;
    }
    List<String> workflows = List.copyOf(store.workflows.keySet());
    long now = store.now();
    for (List<RunRow> due = store.runs.due(workflows, now, null);
        !due.isEmpty() && !store.closing;
        due = store.runs.due(workflows, now, due.get(due.size() - 1))) {
      List<RunRow> shuffled = new ArrayList<>(due);
      // Replicas see the same page, and should not reach for the same runs.
      Collections.shuffle(shuffled);
      shuffled.forEach(this::takeUpSoon);
    }
    quarantine.releaseNext();
  }

  /** Finds runs that the database says are this engine's, from a step whose answer was lost. */
  void takeUpOwnStrays() {
    for (long key : store.runs.ownedBy(store.lease.worker())) {
      RunRow row = store.held.get(key) == null ? store.runs.byKey(key) : null;
      if (row != null && row.owner() != null && !loader.isOwnedElsewhere(row)) {
        takeUpSoon(row);
      }
    }
  }

  private void takeUpSoon(RunRow row) {
    StoredWorkflow workflow = store.workflows.get(row.workflow());
    if (workflow == null
        || store.services.capacity().isUsedUp()
        || new Misfit(workflow, row.seq()).equals(misfits.get(row.run()))
        || quarantine.holds(row.run())
        || !inHand.add(row.run())) {
      return;
    }
    // A run that holds its slot for long, in a slow listener say, must not hold up the rest for
    // good.
    boolean hasSlot = tryForSlot();
    Threads.control()
        .execute(
            () -> {
              try {
                takeUp(workflow, row, true);
              } finally {
                inHand.remove(row.run());
                slots.release(hasSlot ? 1 : 0);
              }
            });
  }

  private boolean tryForSlot() {
    try {
      return slots.tryAcquire(1, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private @Nullable StoredRun release(RunRow row) {
    return takeUp(requireNonNull(store.workflows.get(row.workflow())), row, false);
  }

  private @Nullable StoredRun takeUp(StoredWorkflow workflow, RunRow row, boolean mayQuarantine) {
    try {
      StoredRun run = loader.held(row);
      if (run == null) {
        Loader.Read read = loader.read(workflow, row);
        if (mayQuarantine && quarantine.admits(row, read.replay().saved().mostCrashes())) {
          return null;
        }
        run = loader.restoreAtRest(read);
      } else if (run.seq() != row.seq()) {
        return run;
      }
      misfits.remove(row.run());
      run.custody.carryOn(store.options.maxCrashes);
      return run;
    } catch (RunLostException | StorageException e) {
      // Another engine has it, or it is still due at the next look.
    } catch (RuntimeException e) {
      misfits.put(row.run(), new Misfit(workflow, row.seq()));
      Logs.warn(row.describe() + " cannot go on", e);
    }
    return null;
  }

  private record Misfit(StoredWorkflow workflow, int seq) {}
}
