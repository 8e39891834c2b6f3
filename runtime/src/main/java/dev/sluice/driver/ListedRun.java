package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ledger of a run that other threads can find. It shows the run as of its last commit, and
 * reading it never waits for the run's lock, and so never for a listener or a store.
 */
public abstract class ListedRun implements Ledger {
  private final String workflow;
  private final String id;
  private final Instant startedAt;

  private volatile Status status = Status.RUNNING;
  private @Nullable Object result;
  private @Nullable Failure failure;

  /** Null while none is open. */
  private @Nullable OpenPauses pauses;

  /** The pauses that the step in progress opened. */
  protected final List<LivePause> opened = new ArrayList<>(0);

  /** The pauses that the step in progress closed, which it may also have opened. */
  protected final List<LivePause> closed = new ArrayList<>(0);

  /** Creates the ledger of a running run. */
  protected ListedRun(String workflow, String id, Instant startedAt) {
    this.workflow = workflow;
    this.id = id;
    this.startedAt = startedAt;
  }

  @Override
  public final String id() {
    return id;
  }

  /** Returns when the run was accepted. */
  public final Instant startedAt() {
    return startedAt;
  }

  /** Returns the status as of the last commit. */
  public final Status status() {
    return status;
  }

  @Override
  public final boolean isListed() {
    return true;
  }

  @Override
  public final void pauseOpened(LivePause pause) {
    opened.add(pause);
  }

  @Override
  public final void pauseClosed(LivePause pause) {
    closed.add(pause);
  }

  /** Returns whether the step in progress changes what a snapshot shows. */
  protected final boolean changesSnapshot(Status now) {
    return now != status || !opened.isEmpty() || !closed.isEmpty();
  }

  /** Shows the step in progress in snapshots from here on. */
  protected final synchronized void publish(
      Status now, @Nullable Object newResult, @Nullable Failure newFailure) {
    if (!opened.isEmpty() || !closed.isEmpty()) {
      publishPauses();
    }
    result = newResult;
    failure = newFailure;
    status = now;
  }

  private void publishPauses() {
    if (pauses == null) {
      pauses = new OpenPauses();
    }
    for (LivePause pause : opened) {
      pauses.open(pause.entry);
    }
    for (LivePause pause : closed) {
      pauses.close(pause.entry);
    }
    if (pauses.isEmpty()) {
      pauses = null;
    }
    opened.clear();
    closed.clear();
  }

  @Override
  public final synchronized Run<?> snapshot() {
    List<OpenPause> open = pauses == null ? List.of() : pauses.snapshot();
    return new RunSnapshot<>(id, workflow, startedAt, status, result, failure, open);
  }
}
