package dev.sluice.attempt;

import static java.util.Objects.requireNonNull;

import dev.sluice.Timekeeper;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One call of a node that can be given up at any moment. It either ends with an outcome or is
 * abandoned, never both; an abandoned attempt is a straggler until its code really stops.
 */
public abstract class Attempt {

  /** Stands for the outcome of a stage that has not completed. */
  private static final Object PENDING = new Object();

  private final boolean returnsStage;
  private State state = State.NEW;
  private boolean started;

  /** Not the attempt's own monitor, which the run needs while an interrupt may be blocked. */
  private final Object interrupting = new Object();

  private volatile @Nullable Thread interruptible;
  private boolean holdsThread;
  private @Nullable List<Runnable> cancelHooks;
  private Timekeeper.@Nullable Alarm deadline;
  private @Nullable Object outcome;

  /** Creates an attempt that has not started. */
  protected Attempt(boolean returnsStage) {
    this.returnsStage = returnsStage;
  }

  /** Calls the node's method. */
  protected abstract @Nullable Object invoke() throws Throwable;

  /** Makes the outcome of the value that the method, or its stage, gave. */
  protected abstract @Nullable Object conclude(@Nullable Object value) throws Throwable;

  /** The attempt ended after {@link #run} had returned, because its stage completed. */
  protected abstract void onLateOutcome();

  /** The attempt was abandoned at its deadline. */
  protected abstract void onTimeout();

  /** The code of a straggler stopped. */
  protected abstract void onGone();

  /** Starts the clock. Waiting for a thread or for a straggler counts against the limit too. */
  public final synchronized void limitTo(Duration timeout, Timekeeper time) {
    if (isLive()) {
      deadline = time.schedule(timeout, () -> Threads.control().execute(this::expire));
    }
  }

  /** Leaves the alarm to {@link #abandon}: a test's clock takes its cancel as the run's answer. */
  private void expire() {
    if (giveUp()) {
      onTimeout();
    }
  }

  /**
   * Runs the attempt here, unless it has been started or abandoned.
   *
   * @param ownThread whether this thread may be interrupted; it is left with no interrupt pending
   * @return whether this call ended it, so that {@link #outcome} is ready
   */
  @SuppressWarnings("ReferenceEquality")
  public final boolean run(boolean ownThread) {
    if (!begin(ownThread)) {
      return false;
    }
    Object result;
    try {
      result = returnsStage ? watch(invoke()) : invoke();
    } catch (Throwable thrown) {
      result = new Thrown(thrown);
    }
    boolean pending = result == PENDING;
    result = pending ? null : concludeIfLive(result);
    if (ownThread) {
      releaseThread();
    }
    return !pending && end(result);
  }

  /** Ends an attempt that could not be given a thread, and returns whether this call ended it. */
  public final boolean refuse(Throwable reason) {
    return begin(false) && end(new Thrown(reason));
  }

  private synchronized boolean begin(boolean ownThread) {
    if (state != State.NEW) {
      return false;
    }
    state = State.RUNNING;
    started = true;
    interruptible = ownThread ? Thread.currentThread() : null;
    return true;
  }

  /** Returns the outcome of a stage that is complete, and otherwise arranges to report it later. */
  private @Nullable Object watch(@Nullable Object returned) {
    CompletionStage<?> stage =
        (CompletionStage<?>) requireNonNull(returned, "the node returned null instead of a stage");
    AtomicReference<@Nullable Object> early = new AtomicReference<>(PENDING);
    var unused =
        stage.whenComplete(
            (value, thrown) -> {
              Object result = thrown == null ? value : new Thrown(unwrap(thrown), true);
              if (!early.compareAndSet(PENDING, result)) {
                // The thread that completes a stage is often an event loop, and not ours to keep.
                Threads.control().execute(() -> endLate(result));
              }
            });
    // From here on the stage finds something else there, and reports for itself.
    return early.getAndSet(null);
  }

  private static Throwable unwrap(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return thrown instanceof CompletionException && cause != null ? cause : thrown;
  }

  private void endLate(@Nullable Object result) {
    if (end(concludeIfLive(result))) {
      onLateOutcome();
    }
  }

  private @Nullable Object concludeIfLive(@Nullable Object result) {
    try {
      return result instanceof Thrown || !isLive() ? result : conclude(result);
    } catch (Throwable thrown) {
      return new Thrown(thrown);
    }
  }

  private void releaseThread() {
    synchronized (interrupting) {
      interruptible = null;
    }
    Thread.interrupted();
    synchronized (this) {
      if (holdsThread) {
        Threads.STRAGGLERS.decrementAndGet();
      }
    }
  }

  private boolean end(@Nullable Object result) {
    synchronized (this) {
      if (state == State.RUNNING) {
        state = State.ENDED;
        outcome = result;
        cancelDeadline();
        return true;
      }
      state = State.ABANDONED;
    }
    onGone();
    return false;
  }

  /**
   * Gives the attempt up, interrupts it and runs its hooks. Returns false if it was over already.
   */
  public final synchronized boolean abandon() {
    cancelDeadline();
    return giveUp();
  }

  private synchronized boolean giveUp() {
    if (!isLive()) {
      return false;
    }
    state = state == State.RUNNING ? State.STRAGGLING : State.ABANDONED;
    if (cancelHooks != null) {
      cancelHooks.forEach(Attempt::runHook);
    }
    if (interruptible != null) {
      holdsThread = true;
      Threads.STRAGGLERS.incrementAndGet();
      // Elsewhere, since interrupting a thread closes the channel that it reads, and that can
      // block.
      Threads.control().execute(this::interrupt);
    }
    return true;
  }

  private void interrupt() {
    synchronized (interrupting) {
      if (interruptible != null) {
        interruptible.interrupt();
      }
    }
  }

  private void cancelDeadline() {
    if (deadline != null) {
      deadline.cancel();
      deadline = null;
    }
  }

  /** Gives the attempt up if it has not started, and returns whether. */
  public final synchronized boolean withdraw() {
    return state == State.NEW && abandon();
  }

  /** Adds a hook that runs if the attempt is abandoned, or now if it has been. */
  public final synchronized void onCancel(Runnable hook) {
    requireNonNull(hook, "hook");
    if (isLive()) {
      if (cancelHooks == null) {
        cancelHooks = new ArrayList<>(1);
      }
      cancelHooks.add(hook);
    } else if (state != State.ENDED) {
      runHook(hook);
    }
  }

  private static void runHook(Runnable hook) {
    Threads.control().execute(() -> Logs.guard("an onCancel hook threw", hook));
  }

  /** Returns whether the attempt has neither ended nor been abandoned. */
  public final synchronized boolean isLive() {
    return state == State.NEW || state == State.RUNNING;
  }

  /** Returns whether the attempt is live and still waits for a thread. */
  public final synchronized boolean isWaitingToStart() {
    return state == State.NEW;
  }

  /** Returns whether the node was called. */
  public final synchronized boolean wasStarted() {
    return started;
  }

  /** Returns whether the attempt was abandoned and its code is still running. */
  public final synchronized boolean isStraggling() {
    return state == State.STRAGGLING;
  }

  /** Returns what {@link #conclude} gave, or a {@link Thrown}. */
  public final synchronized @Nullable Object outcome() {
    return outcome;
  }

  private enum State {
    NEW,
    RUNNING,
    ENDED,
    STRAGGLING,
    ABANDONED
  }
}
