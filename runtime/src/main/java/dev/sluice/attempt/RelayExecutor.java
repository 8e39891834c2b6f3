package dev.sluice.attempt;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Gives every task a thread, as a cached pool does, without waking a thread for each. One thread is
 * called at a time; before it starts on a task it calls the next, if tasks remain. So tasks that
 * block all overlap, while a burst of brief ones is cleared by the few threads already awake.
 */
final class RelayExecutor implements Executor {
  private final Executor threads;
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean threadOnItsWay = new AtomicBoolean();
  private final Runnable worker = this::work;

  RelayExecutor(Executor threads) {
    this.threads = threads;
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
    callThread();
  }

  private void callThread() {
    if (tasks.isEmpty() || threadOnItsWay.get() || !threadOnItsWay.compareAndSet(false, true)) {
      return;
    }
    try {
      threads.execute(worker);
    } catch (OutOfMemoryError noMoreThreads) {
      // The task stays queued for a thread that is busy now.
      threadOnItsWay.set(false);
      Logs.warn("could not start a thread, so work is waiting for one", noMoreThreads);
    }
  }

  private void work() {
    do {
      Runnable task = tasks.poll();
      threadOnItsWay.set(false);
      callThread();
      if (task == null) {
        return;
      }
      for (; task != null; task = tasks.poll()) {
        Logs.guard("a task of the engine threw", task);
        Thread.interrupted();
      }
    } while (linger());
  }

  /** Takes the place of the next thread to be called, for a moment, unless one is on its way. */
  private boolean linger() {
    if (!threadOnItsWay.compareAndSet(false, true)) {
      return false;
    }
    Spin.brieflyUntil(() -> !tasks.isEmpty());
    return true;
  }
}
