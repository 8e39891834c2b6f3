package dev.sluice.driver;

import dev.sluice.attempt.Threads;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the attempts of one run their threads, and keeps each apart from its own stragglers. */
final class Dispatcher {
  private final Services services;

  /** Attempts that may start once their step is committed and reported. */
  private final ArrayDeque<NodeAttempt> ready = new ArrayDeque<>();

  private final Map<List<Object>, NodeAttempt> stragglers = new HashMap<>();

  /** The live attempts that were given to a user's executor. */
  private final Set<NodeAttempt> submitted = new LinkedHashSet<>();

  Dispatcher(Services services) {
    this.services = services;
  }

  void add(NodeAttempt attempt) {
    attempt.counted = true;
    services.capacity.atWork.incrementAndGet();
    ready.add(attempt);
  }

  /** Starts the ready attempts, and returns one for this thread to run if it is free to. */
  @Nullable NodeAttempt release(boolean threadIsFree) {
    NodeAttempt kept = null;
    for (NodeAttempt attempt = ready.poll(); attempt != null; attempt = ready.poll()) {
      if (!attempt.isLive()) {
        continue;
      }
      Duration timeout = attempt.node.timeout();
      if (timeout != null && attempt.fallingBackFrom == null) {
        attempt.limitTo(timeout, services.time());
      }
      NodeAttempt straggler = attempt.fallingBackFrom == null ? stragglerOf(attempt.visit) : null;
      if (straggler != null) {
        straggler.successor = attempt;
      } else if (threadIsFree && kept == null) {
        kept = attempt;
        track(attempt);
      } else {
        start(attempt);
      }
    }
    return kept;
  }

  private void start(NodeAttempt attempt) {
    track(attempt);
    if (services.borrowed == null) {
      Threads.nodes().execute(attempt::work);
    } else {
      services.borrowed.submit(attempt);
    }
  }

  private void track(NodeAttempt attempt) {
    if (services.borrowed != null) {
      submitted.add(attempt);
    }
  }

  /** Forgets an attempt that has ended or was abandoned. */
  void over(NodeAttempt attempt, boolean mayRunAgain) {
    if (services.borrowed != null) {
      submitted.remove(attempt);
    }
    boolean straggles = attempt.isStraggling();
    // A stage that is given up holds no thread, and may never complete.
    if (!straggles || attempt.node.isAsync()) {
      uncount(attempt);
    }
    if (straggles && mayRunAgain && isWaitedFor(attempt) && attempt.fallingBackFrom == null) {
      attempt.place = placeOf(attempt.visit);
      stragglers.put(attempt.place, attempt);
    }
  }

  /** Returns whether the next attempt is to wait for this one. */
  private static boolean isWaitedFor(NodeAttempt straggler) {
    boolean bounded = false;
    for (Visit visit = straggler.visit; visit != null; visit = visit.parent()) {
      if (visit.node().declared().retry().map(RetryPolicy::overlap).orElse(false)) {
        return false;
      }
      bounded |= visit.node().timeout() != null;
    }
    // With no timeout to end the wait, a stage that never completes would hold the run for ever.
    return bounded || !straggler.node.isAsync();
  }

  private void uncount(NodeAttempt attempt) {
    if (attempt.counted) {
      attempt.counted = false;
      services.capacity.atWork.decrementAndGet();
    }
  }

  @Nullable NodeAttempt stragglerOf(Visit visit) {
    return stragglers.isEmpty() ? null : stragglers.get(placeOf(visit));
  }

  private static List<Object> placeOf(Visit visit) {
    return List.of(visit.node(), visit.item());
  }

  void gone(NodeAttempt straggler) {
    uncount(straggler);
    NodeAttempt successor = straggler.successor;
    if (stragglers.remove(straggler.place, straggler) && successor != null && successor.isLive()) {
      start(successor);
    }
  }

  /** Returns an attempt to stand in for, if all of the run's are stuck in the executor's queue. */
  @Nullable NodeAttempt starved() {
    boolean starved =
        !submitted.isEmpty() && submitted.stream().allMatch(NodeAttempt::isWaitingToStart);
    return starved ? submitted.iterator().next() : null;
  }
}
