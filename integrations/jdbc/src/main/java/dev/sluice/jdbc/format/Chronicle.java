package dev.sluice.jdbc.format;

import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunHistory.Entry;
import dev.sluice.RunHistory.Kind;
import dev.sluice.RunListener;
import dev.sluice.graph.Durations;
import dev.sluice.jdbc.sql.Keys;
import dev.sluice.jdbc.sql.Step;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects the events of the step in progress, for the run's history. Emitted values are not kept.
 */
public final class Chronicle implements RunListener {
  private static final Set<Role> SHOWN = Set.of(Role.INPUT, Role.RETURNED, Role.RESULT);
  private static final Set<Kind> WITH_VALUE =
      Set.of(Kind.RUN_STARTED, Kind.NODE_SUCCEEDED, Kind.PAUSED);

  private List<Event> events = new ArrayList<>();

  @Override
  public void onEvent(RunEvent event) {
    if (event instanceof RunEvent.NodeStarted started) {
      add(Kind.NODE_STARTED, started, null);
    } else if (event instanceof RunEvent.NodeSucceeded succeeded) {
      add(Kind.NODE_SUCCEEDED, succeeded, null);
    } else if (event instanceof RunEvent.Routed routed) {
      add(Kind.ROUTED, routed, FailureFormat.cut(routed.label()));
    } else if (event instanceof RunEvent.AttemptFailed failed) {
      add(Kind.ATTEMPT_FAILED, failed, FailureFormat.cut(failed.failure().stackTrace()));
      failed.retryIn().ifPresent(wait -> add(Kind.RETRY_PLANNED, failed, Durations.format(wait)));
    } else if (event instanceof RunEvent.Delayed delayed) {
      add(Kind.DELAYED, delayed, Durations.format(delayed.delay()));
    } else if (event instanceof RunEvent.NodeCancelled cancelled) {
      add(Kind.NODE_CANCELLED, cancelled, null);
    } else if (event instanceof RunEvent.LoopLimitReached limit) {
      add(Kind.LOOP_LIMIT_REACHED, limit, Integer.toString(limit.max()));
    } else if (event instanceof RunEvent.Paused paused) {
      add(Kind.PAUSED, paused, null);
    } else if (event instanceof RunEvent.PauseExpired expired) {
      add(Kind.PAUSE_EXPIRED, expired, null);
    } else if (event instanceof RunEvent.RunStarted) {
      addForRun(Kind.RUN_STARTED, null);
    } else if (event instanceof RunEvent.RunResumed) {
      addForRun(Kind.RUN_RESUMED, null);
    }
  }

  /** Notes the end of the run, whose event comes only after the commit. */
  public void ended(Run.Status status) {
    addForRun(Kind.RUN_ENDED, status.name());
  }

  private void addForRun(Kind kind, @Nullable String detail) {
    events.add(new Event(kind, null, List.of(), 0, detail));
  }

  private void add(Kind kind, RunEvent.AtNode event, @Nullable String detail) {
    events.add(new Event(kind, event.node(), event.item(), event.attempt(), detail));
  }

  List<Event> drain() {
    List<Event> drained = events;
    events = new ArrayList<>();
    return drained;
  }

  /** Returns the entries of a stored step. */
  public static List<Entry> entries(Step step) {
    // A step follows from one outcome, so it has at most one new value of a node.
    Map<String, String> newValues = new HashMap<>();
    for (Line line : Line.parseAll(step.values())) {
      if (SHOWN.contains(line.role())) {
        newValues.putIfAbsent(line.node(), line.json());
      }
    }
    Instant at = Keys.time(step.at());
    List<Entry> entries = new ArrayList<>();
    for (Event event : StepFormat.read(step.state()).events()) {
      String node = Objects.requireNonNullElse(event.node, "");
      // Shown once, since a mapped node succeeds in the same step as its last item.
      String detail = WITH_VALUE.contains(event.kind) ? newValues.remove(node) : event.detail;
      entries.add(
          new Entry(
              at,
              event.kind,
              node,
              event.item,
              event.attempt,
              Objects.requireNonNullElse(detail, "")));
    }
    return entries;
  }

  record Event(
      Kind kind, @Nullable String node, List<Integer> item, int attempt, @Nullable String detail) {}
}
