package dev.sluice.conformance.harness;

import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.until;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The parent of the suite's workflows. A node reports each call with {@link #called}, through which
 * a case counts it, holds it or fails it. All of this stays on the workflow object, so that only
 * plain values pass through the engine.
 */
public abstract class Probe {
  private record Hold(CountDownLatch released, boolean interruptible) {}

  private final Queue<String> calls = new ConcurrentLinkedQueue<>();
  private final Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
  private final Map<String, Integer> lastFailingCall = new ConcurrentHashMap<>();
  private final Map<String, Hold> holds = new ConcurrentHashMap<>();
  private final Set<String> interrupted = ConcurrentHashMap.newKeySet();
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicInteger peak = new AtomicInteger();

  /** Records a call, blocks or throws if the case asked for that, and returns the name. */
  protected final String called(String name) {
    Hold hold = holds.get(name);
    peak.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    try {
      calls.add(name);
      int call = counter(name).incrementAndGet();
      if (hold != null) {
        block(name, hold);
      }
      if (call <= lastFailingCall.getOrDefault(name, 0)) {
        throw new Outage(name, call);
      }
      return name;
    } finally {
      inFlight.decrementAndGet();
    }
  }

  private void block(String name, Hold hold) {
    while (true) {
      try {
        assertThat(hold.released().await(PATIENCE.toSeconds(), TimeUnit.SECONDS))
            .as("%s was released", name)
            .isTrue();
        return;
      } catch (InterruptedException e) {
        interrupted.add(name);
        if (hold.interruptible()) {
          throw new IllegalStateException(name + " was interrupted", e);
        }
      }
    }
  }

  private AtomicInteger counter(String name) {
    return counts.computeIfAbsent(name, unused -> new AtomicInteger());
  }

  /** Makes the next calls under this name throw an {@link Outage}. */
  public final void failNext(String name, int times) {
    lastFailingCall.put(name, count(name) + times);
  }

  /** Makes calls under these names block until they are released or interrupted. */
  public final void hold(String... names) {
    for (String name : names) {
      holds.put(name, new Hold(new CountDownLatch(1), true));
    }
  }

  /** Makes calls under this name block, swallowing interrupts, until they are released. */
  public final void holdThroughInterrupts(String name) {
    holds.put(name, new Hold(new CountDownLatch(1), false));
  }

  /** Lets held calls return, and later ones pass. */
  public final void release(String... names) {
    for (String name : names) {
      requireNonNull(holds.remove(name), name).released().countDown();
    }
  }

  /** Returns the name of every call so far, in the order that they began. */
  public final List<String> calls() {
    return List.copyOf(calls);
  }

  /** Returns how many calls under this name have begun. */
  public final int count(String name) {
    return counter(name).get();
  }

  /** Returns the most calls that were ever in flight at once. */
  public final int peak() {
    return peak.get();
  }

  /** Waits until a call under each of these names has begun. */
  public final void awaitCalls(String... names) {
    for (String name : names) {
      awaitCount(name, 1);
    }
  }

  /** Waits until this many calls under a name have begun. */
  public final void awaitCount(String name, int count) {
    until(() -> assertThat(count(name)).as("calls of %s", name).isGreaterThanOrEqualTo(count));
  }

  /** Waits until a held call under this name is interrupted. */
  public final void awaitInterrupt(String name) {
    until(() -> assertThat(interrupted).as("interrupted calls").contains(name));
  }
}
