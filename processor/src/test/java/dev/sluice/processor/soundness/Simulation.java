package dev.sluice.processor.soundness;

import dev.sluice.Failure;
import dev.sluice.Run;
import dev.sluice.graph.EachPolicy;
import dev.sluice.graph.Edge;
import dev.sluice.graph.GraphNode;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.journal.Journal;
import dev.sluice.journal.SavedRun;
import dev.sluice.processor.soundness.Violation.Promise;
import dev.sluice.scheduler.Effects;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Scheduler;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.scheduler.Visit;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One run on the real scheduler, with a simulated clock. What each visit does follows from one
 * seed, and how long it takes from another, so the same run can be replayed in another order.
 */
final class Simulation implements Effects, Verdicts {
  private static final int MOST_STEPS = 5_000;
  private static final int STEPS_PER_RESTORE = 8;

  private final Plan plan;
  private final SavedRun saved;
  private final Jury jury;
  private final long script;
  private final SplittableRandom timing;
  private final boolean instant;
  private final PriorityQueue<Event> events =
      new PriorityQueue<>(Comparator.comparingLong(Event::time).thenComparingInt(Event::tieBreak));
  private Scheduler scheduler;
  private Journal journal;
  private long now;

  private record Event(long time, int tieBreak, Visit visit, Consumer<Visit> action) {}

  private record Routes(List<Integer> routes, String label) implements Choice {}

  /**
   * Prepares a run.
   *
   * @param instant whether calls and replies take no time, so that only waits pass it
   */
  Simulation(Plan plan, Jury jury, long script, long timingSeed, boolean instant) {
    this.jury = jury;
    this.script = script;
    this.instant = instant;
    timing = new SplittableRandom(timingSeed);
    this.plan = plan;
    saved = new SavedRun(plan);
    scheduler = newScheduler();
  }

  private Scheduler newScheduler() {
    Scheduler created = new Scheduler(plan, this, this);
    created.observeWith(jury);
    journal = new Journal(created);
    return created;
  }

  /** Saves the run and, now and then, goes on with a scheduler restored from all that is saved. */
  private void save() {
    saved.apply(journal.changes(visit -> null));
    if (timing.nextInt(STEPS_PER_RESTORE) > 0) {
      return;
    }
    scheduler = newScheduler();
    journal.restore(saved, value -> value, null);
    Map<Long, Visit> restored =
        scheduler.underway().stream().collect(Collectors.toMap(Visit::serial, visit -> visit));
    Violation.unless(restored.size() == events.size(), Promise.SURVIVES_RESTORE, restored);
    List<Event> before = List.copyOf(events);
    events.clear();
    for (Event event : before) {
      Visit visit = restored.get(event.visit().serial());
      Violation.unless(
          visit != null && stateOf(visit).equals(stateOf(event.visit())),
          Promise.SURVIVES_RESTORE,
          event.visit());
      events.add(new Event(event.time(), event.tieBreak(), visit, event.action()));
    }
    scheduler.moveOn();
  }

  private static List<Object> stateOf(Visit visit) {
    // A pause has used the value that it arrived with, and goes on from its question.
    Object value = visit.question() == null ? visit.value() : visit.question();
    return Arrays.asList(
        visit.toString(), visit.number(), visit.attempt(), value, Referee.readsOf(visit));
  }

  Run.Status run() {
    scheduler.start(Token.INPUT);
    for (int step = 0; !scheduler.isFinished(); step++) {
      Violation.unless(step < MOST_STEPS, Promise.ENDS, "still running");
      Violation.unless(!events.isEmpty(), Promise.NO_DEADLOCK, "nothing is under way");
      Event event = events.remove();
      now = event.time();
      event.action().accept(event.visit());
      if (!scheduler.isFinished()) {
        save();
      }
    }
    jury.finished(scheduler, Duration.ofNanos(now), instant);
    return scheduler.status();
  }

  @Override
  public void call(Visit visit) {
    Violation.unless(
        events.stream()
            .noneMatch(
                event ->
                    event.visit().node() == visit.node()
                        && event.visit().item().equals(visit.item())),
        Promise.ONCE_IN_A_PASS,
        visit.node().path() + " runs beside itself");
    GraphNode node = visit.node().declared();
    Token output = Token.of(visit);
    boolean guarded =
        node.retry().isPresent()
            || visit.node().handlerCount() > 0
            || node.each().filter(EachPolicy::fallback).isPresent();
    int roll = dice(output, visit.attempt()).nextInt(200);
    int failing = guarded ? 70 : 1;
    Duration timeout = node.timeout().orElseThrow();
    if (roll < failing / 3) {
      after(instant ? 0 : timeout.toNanos(), visit, due -> scheduler.timerFired(due));
    } else if (roll < failing) {
      Failure failure = Failure.of(output.node(), visit.attempt(), new Flake());
      after(upTo(timeout), visit, due -> scheduler.failed(due, failure));
    } else if (node.pause().isPresent()) {
      after(upTo(timeout), visit, due -> scheduler.asked(due, output.node()));
    } else {
      after(upTo(timeout), visit, due -> scheduler.succeeded(due, output));
    }
  }

  @Override
  public void pause(Visit visit) {
    Token reply = Token.of(visit);
    Duration expires = visit.node().pause().expires().orElseThrow();
    if (dice(reply, -1).nextBoolean()) {
      after(upTo(expires), visit, due -> scheduler.succeeded(due, reply));
    } else {
      after(instant ? 0 : expires.toNanos(), visit, due -> scheduler.timerFired(due));
    }
  }

  @Override
  public void setTimer(Visit visit, Duration wait) {
    after(wait.toNanos(), visit, due -> scheduler.timerFired(due));
  }

  @Override
  public void stop(Visit visit, boolean mayRunAgain) {
    events.removeIf(event -> event.visit() == visit);
  }

  @Override
  public Choice route(PlanNode node, Object output) {
    SplittableRandom dice = dice((Token) output, 0);
    int count =
        (int)
            node.declared().edges().stream().filter(edge -> edge.kind() == Edge.Kind.ROUTE).count();
    int chosen = dice.nextInt(count + 1);
    return new Routes(
        IntStream.range(0, count)
            .filter(route -> node.hasManyLabels() ? dice.nextInt(3) > 0 : route == chosen)
            .boxed()
            .toList(),
        "label");
  }

  @Override
  public Duration retryWait(PlanNode node, int attempt, Failure failure, RetryPolicy policy) {
    return policy.waitAfter(attempt, luck());
  }

  @Override
  public int handler(PlanNode node, Failure failure) {
    return dice(new Token(node.path(), ""), -1 - failure.attempts()).nextInt(node.handlerCount());
  }

  @Override
  public double luck() {
    return timing.nextBoolean() ? 1 : timing.nextDouble(-1, 1);
  }

  @Override
  public Object asValue(Failure failure) {
    return failure;
  }

  @Override
  public Failure failureIn(Object value) {
    return value instanceof Failure failure ? failure : null;
  }

  @Override
  public void fallBack(Visit item, Failure failure) {
    Token standIn = Token.of(item);
    after(0, item, due -> scheduler.succeeded(due, standIn));
  }

  @Override
  public List<?> split(PlanNode node, Object previous) {
    return Collections.nCopies(dice(new Token(node.path(), ""), 0).nextInt(1, 4), previous);
  }

  /** The first item's output stands for the list, since it tells which visit that came from. */
  @Override
  public Object gather(List<Object> results) {
    return results.get(0);
  }

  private SplittableRandom dice(Token visit, int purpose) {
    return new SplittableRandom(
        script
            + 1_000_003L * visit.node().hashCode()
            + 1_009L * visit.visit().hashCode()
            + purpose);
  }

  /** Favours the extremes: they reorder branches the most, and press on the budget. */
  private long upTo(Duration limit) {
    int kind = instant ? 0 : timing.nextInt(3);
    return kind == 2 ? timing.nextLong(limit.toNanos()) : kind * limit.toNanos();
  }

  private void after(long nanos, Visit visit, Consumer<Visit> action) {
    events.add(new Event(now + nanos, timing.nextInt(), visit, action));
  }

  /** It has no stack trace, which would cost more than the rest of a run. */
  private static final class Flake extends Exception {
    private static final long serialVersionUID = 1L;

    private Flake() {
      super("flake", null, false, false);
    }
  }
}
