package dev.sluice.temporal.workflow;

import io.temporal.workflow.Workflow;

/**
 * Says when to continue as new. Temporal ends an execution at 51,200 events or 50 MB, and takes
 * 2,000 updates and 10,000 signals; replay is slow long before that.
 */
final class HistoryGauge {
  private static final long DUE_BYTES = 4 << 20;
  private static final int DUE_UPDATES = 500;
  private static final int DUE_SIGNALS = 1_500;
  private static final int OVERDUE = 3;
  private static final int LAST_EVENT = 45_000;
  private static final long LAST_BYTE = 40 << 20;
  private static final int LAST_UPDATE = 1_950;

  private final int dueEvents;
  private int updates;
  private int signals;

  // What does not count towards the next try.
  private long eventsBefore;
  private long bytesBefore;
  private int updatesBefore;
  private int signalsBefore;

  HistoryGauge(int dueEvents) {
    this.dueEvents = dueEvents;
  }

  /** Leaves out events that the next execution would only have again. */
  void discount(int events) {
    eventsBefore += events;
  }

  void countUpdate() {
    updates++;
  }

  void countSignal() {
    signals++;
  }

  /** Returns whether to continue at the next moment when no activity is running. */
  boolean isDue() {
    return hasGrown(1);
  }

  /** Returns whether to bring that moment about, by starting no more activities. */
  boolean isOverdue() {
    return hasGrown(OVERDUE);
  }

  private boolean hasGrown(long times) {
    return events() - eventsBefore >= times * dueEvents
        || bytes() - bytesBefore >= times * DUE_BYTES
        || updates - updatesBefore >= times * DUE_UPDATES
        || signals - signalsBefore >= times * DUE_SIGNALS;
  }

  /** Puts off the next try, as the state is too large to carry for now. */
  void postpone() {
    eventsBefore = events();
    bytesBefore = bytes();
    updatesBefore = updates;
    signalsBefore = signals;
  }

  /** Returns whether the run must fail now, to say why before Temporal ends it. */
  boolean isExhausted() {
    return events() >= LAST_EVENT || bytes() >= LAST_BYTE || updates >= LAST_UPDATE;
  }

  private static long events() {
    return Workflow.getInfo().getHistoryLength();
  }

  private static long bytes() {
    return Workflow.getInfo().getHistorySize();
  }
}
