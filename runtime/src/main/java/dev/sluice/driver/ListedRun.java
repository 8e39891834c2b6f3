package dev.sluice.driver;

import dev.sluice.Failure;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final Map<String, LivePause> pauses = new LinkedHashMap<>(2);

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

  /** Returns the open pause with this id, if there is one. */
  public final synchronized @Nullable LivePause pause(String pauseId) {
    return pauses.get(pauseId);
  }

  /** Returns the open pauses as of the last commit. */
  protected final synchronized List<LivePause> pauses() {
    return new ArrayList<>(pauses.values());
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
    for (LivePause pause : opened) {
      pauses.put(pause.snapshot().id(), pause);
    }
    for (LivePause pause : closed) {
      pauses.remove(pause.snapshot().id());
    }
    opened.clear();
    closed.clear();
    result = newResult;
    failure = newFailure;
    status = now;
  }

  @Override
  public final synchronized Run<?> snapshot() {
    List<OpenPause> open = new ArrayList<>(pauses.size());
    for (LivePause pause : pauses.values()) {
      open.add(pause.snapshot());
    }
    return new RunSnapshot<>(id, workflow, startedAt, status, result, failure, List.copyOf(open));
  }
}
