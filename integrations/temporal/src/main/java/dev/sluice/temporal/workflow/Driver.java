package dev.sluice.temporal.workflow;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.journal.Journal;
import dev.sluice.journal.SavedRun;
import dev.sluice.scheduler.Effects;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Underway;
import dev.sluice.scheduler.Visit;
import dev.sluice.temporal.wire.Audience;
import dev.sluice.temporal.wire.Checkpoint;
import dev.sluice.temporal.wire.Start;
import java.time.Duration;
import java.time.Instant;

/** Joins the scheduler to Temporal: its effects become activities and timers. */
final class Driver implements Effects {
  final Start start;
  final Inbox inbox;
  final Activities activities;
  final RecordedVerdicts verdicts;
  final Narrator narrator;
  final Scheduler scheduler;
  final Calls calls = new Calls(this);
  final Pauses pauses = new Pauses(this);
  private final Journal journal;
  private final SavedRun saved;
  private long tickets;

  Driver(Start start, Inbox inbox, Activities activities, Audience audience) {
    Plan plan = Plan.of(start.graph());
    this.start = start;
    this.inbox = inbox;
    this.activities = activities;
    this.verdicts = new RecordedVerdicts(plan, activities, start.settings().maxCrashes());
    this.narrator = new Narrator(audience, start, verdicts);
    this.saved = new SavedRun(plan);
    this.scheduler = new Scheduler(plan, this, verdicts);
    scheduler.observeWith(narrator);
    this.journal = new Journal(scheduler);
  }

  long nextTicket() {
    return ++tickets;
  }

  /** Returns the state of a run that has no activity running. */
  Checkpoint checkpoint() {
    // Listing them has each saved with its effect, even where the scheduler saw no change.
    var unused = scheduler.underway();
    saved.apply(
        journal.changes(
            visit -> visit.attachment() instanceof Effect effect ? effect.saved() : null));
    return new Checkpoint(tickets, saved.asChanges());
  }

  /** Takes on the state of the execution before, and returns how many timers that set again. */
  int restore(Checkpoint checkpoint) {
    tickets = checkpoint.tickets();
    saved.apply(checkpoint.state());
    journal.restore(saved, value -> value, null);
    int timers = 0;
    for (Visit visit : scheduler.underway()) {
      Underway underway = requireNonNull(visit.restoredUnderway);
      Instant due = underway.due();
      if (underway.pauseId() != null) {
        pauses.open(visit, Long.parseLong(underway.pauseId()), due);
      } else if (due != null) {
        visit.attach(new Wait(this, visit, due));
      } else {
        calls.add(visit, underway.crashes());
      }
      timers += due == null ? 0 : 1;
    }
    return timers;
  }

  @Override
  public void call(Visit visit) {
    calls.add(visit, 0);
  }

  @Override
  public void fallBack(Visit item, Failure failure) {
    calls.add(item, 0);
  }

  @Override
  public void setTimer(Visit visit, Duration wait) {
    visit.attach(new Wait(this, visit, Command.now().plus(wait)));
  }

  @Override
  public void pause(Visit visit) {
    Instant expiresAt =
        requireNonNull(visit.node().pause()).expires().map(Command.now()::plus).orElse(null);
    narrator.paused(visit, pauses.open(visit, nextTicket(), expiresAt));
  }

  @Override
  public void stop(Visit visit, boolean mayRunAgain) {
    if (visit.attachment() instanceof Effect effect) {
      effect.stop();
    }
    visit.attach(null);
  }
}
