package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.attempt.Spin;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The lock of one run, and the place where callers wait for it to change. */
final class RunLock {
  private static final long NUDGE_MILLIS = 5;
  private static final int MOST_YIELDS = 20;

  private final ReentrantLock lock = new ReentrantLock();
  private @Nullable Condition changed;

  /** Those who are given the run as it next stops, since that status may not last; a chain. */
  private @Nullable Request enlisted;

  private int waiters;
  private volatile int wakeUps;

  @SuppressWarnings("LockNotBeforeTry")
  void lock() {
    lock.lock();
  }

  /**
   * Locks for a deadline. Waiting in line will not do: the thread ahead may be a virtual one that
   * gets no carrier, because the very node that is timing out spins on it.
   */
  void lockUrgently() {
    try {
      while (!lock.tryLock(NUDGE_MILLIS, TimeUnit.MILLISECONDS)) {
        Thread.onSpinWait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      lock();
    }
  }

  /** Returns whether it got the lock in time, and with no interrupt. */
  boolean tryLock(long nanos) {
    try {
      return lock.tryLock(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Lets a thread that is waking take the lock, which one that locks in a loop would starve. */
  void giveWay() {
    for (int i = 0; i < MOST_YIELDS && lock.hasQueuedThreads() && !lock.isLocked(); i++) {
      LockSupport.parkNanos(1);
    }
  }

  void unlock() {
    lock.unlock();
  }

  /** Returns whether this thread came back into the run from inside one of its listeners. */
  boolean isHeldByListener() {
    return lock.getHoldCount() > 1;
  }

  /** Lets go of the lock until {@link #wakeWaiters}, and returns the time that is left. */
  @SuppressWarnings("WaitNotInLoop")
  long awaitChange(long nanos) throws InterruptedException {
    if (changed == null) {
      changed = lock.newCondition();
    }
    waiters++;
    try {
      return !isHeldByListener() && isWokenAtOnce() ? nanos - 1 : changed.awaitNanos(nanos);
    } finally {
      waiters--;
    }
  }

  private boolean isWokenAtOnce() {
    int before = wakeUps;
    lock.unlock();
    Spin.brieflyUntil(() -> wakeUps != before && !lock.isLocked());
    lock();
    return wakeUps != before;
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // It is written under the lock.
  void wakeWaiters() {
    if (waiters > 0) {
      wakeUps++;
      requireNonNull(changed).signalAll();
    }
  }

  void enlist(Request request) {
    request.next = enlisted;
    enlisted = request;
  }

  @SuppressWarnings("ReferenceEquality")
  void strikeOff(Request request) {
    if (enlisted == request) {
      enlisted = request.next;
    }
    for (Request other = enlisted; other != null; other = other.next) {
      if (other.next == request) {
        other.next = request.next;
      }
    }
  }

  void announceStop(Ledger run) {
    for (; enlisted != null; enlisted = enlisted.next) {
      enlisted.stop = run.snapshot();
    }
    wakeWaiters();
  }
}
