package dev.sluice.scheduler;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The visits that are due to move, in order. Working through it keeps the stack flat in any loop.
 */
final class Agenda {
  // A sequential run never has more than one visit due, and so never makes the queue.
  private @Nullable Visit first;
  private @Nullable ArrayDeque<Visit> rest;
  long serials;

  void add(Visit visit, Phase phase) {
    visit.phase = phase;
    visit.due = true;
    putBack(visit);
  }

  /** Queues a visit that was due when it had to wait for a slot. */
  void putBack(Visit visit) {
    if (first == null && (rest == null || rest.isEmpty())) {
      first = visit;
      return;
    }
    if (rest == null) {
      rest = new ArrayDeque<>();
    }
    rest.add(visit);
  }

  @Nullable Visit poll() {
    Visit next = first;
    if (next == null) {
      return rest == null ? null : rest.poll();
    }
    first = null;
    return next;
  }

  long nextSerial() {
    return ++serials;
  }
}
