package dev.sluice.jdbc.format;

import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunHistory.Entry;
import dev.sluice.RunHistory.Kind;
import dev.sluice.RunListener;
import dev.sluice.graph.Durations;
import dev.sluice.values.stored.Line;
import dev.sluice.values.stored.Line.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects the events of the step in progress, for the run's history. Emitted values are not kept.
 */
public final class Chronicle implements RunListener {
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
  public static List<Entry> entries(Instant at, String state, String values) {
    List<Line> lines = Line.parseAll(values);
    List<Entry> entries = new ArrayList<>();
    for (Event event : StepFormat.read(state).events()) {
      String node = Objects.requireNonNullElse(event.node, "");
      String detail = event.detail != null ? event.detail : valueOf(event.kind, node, lines);
      entries.add(new Entry(at, event.kind, node, event.item, event.attempt, detail));
    }
    return entries;
  }

  /** A step follows from one outcome, so it has at most one new value of a node. */
  private static String valueOf(Kind kind, String node, List<Line> lines) {
    Set<Role> roles =
        switch (kind) {
          case RUN_STARTED -> Set.of(Role.INPUT);
          case NODE_SUCCEEDED, PAUSED -> Set.of(Role.RETURNED, Role.RESULT);
          default -> Set.of();
        };
    return lines.stream()
        .filter(line -> roles.contains(line.role()) && line.node().equals(node))
        .map(Line::json)
        .findFirst()
        .orElse("");
  }

  record Event(
      Kind kind, @Nullable String node, List<Integer> item, int attempt, @Nullable String detail) {}
}
