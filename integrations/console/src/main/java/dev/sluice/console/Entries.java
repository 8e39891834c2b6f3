package dev.sluice.console;

import dev.sluice.RunEvent;
import dev.sluice.RunHistory;
import dev.sluice.RunHistory.Entry;
import dev.sluice.RunHistory.Kind;
import dev.sluice.graph.Durations;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;

/** Words an event as an engine with a {@link RunHistory} would have stored it. */
final class Entries {
  private Entries() {}

  static List<Entry> of(RunEvent event, Instant at) {
    if (event instanceof RunEvent.AttemptFailed failed) {
      Entry failure =
          entry(
              event,
              at,
              Kind.ATTEMPT_FAILED,
              Outline.cut(failed.failure().stackTrace(), Outline.IN_BRIEF));
      return failed
          .retryIn()
          .map(
              wait ->
                  List.of(failure, entry(event, at, Kind.RETRY_PLANNED, Durations.format(wait))))
          .orElse(List.of(failure));
    }
    BiFunction<Kind, String, List<Entry>> as =
        (kind, detail) -> List.of(entry(event, at, kind, detail));
    if (event instanceof RunEvent.NodeStarted) {
      return as.apply(Kind.NODE_STARTED, "");
    } else if (event instanceof RunEvent.NodeSucceeded succeeded) {
      return as.apply(Kind.NODE_SUCCEEDED, Outline.toJson(succeeded.output()));
    } else if (event instanceof RunEvent.Routed routed) {
      return as.apply(Kind.ROUTED, Outline.cut(routed.label(), Outline.IN_BRIEF));
    } else if (event instanceof RunEvent.Delayed delayed) {
      return as.apply(Kind.DELAYED, Durations.format(delayed.delay()));
    } else if (event instanceof RunEvent.NodeCancelled) {
      return as.apply(Kind.NODE_CANCELLED, "");
    } else if (event instanceof RunEvent.LoopLimitReached limit) {
      return as.apply(Kind.LOOP_LIMIT_REACHED, Integer.toString(limit.max()));
    } else if (event instanceof RunEvent.Paused paused) {
      return as.apply(Kind.PAUSED, Outline.toJson(paused.pause().question()));
    } else if (event instanceof RunEvent.PauseExpired) {
      return as.apply(Kind.PAUSE_EXPIRED, "");
    } else if (event instanceof RunEvent.RunStarted started) {
      return as.apply(Kind.RUN_STARTED, Outline.toJson(started.input()));
    } else if (event instanceof RunEvent.RunResumed) {
      return as.apply(Kind.RUN_RESUMED, "");
    } else if (event instanceof RunEvent.RunEnded ended) {
      return as.apply(Kind.RUN_ENDED, ended.run().status().name());
    }
    return List.of();
  }

  private static Entry entry(RunEvent event, Instant at, Kind kind, String detail) {
    return event instanceof RunEvent.AtNode site
        ? new Entry(at, kind, site.node(), site.item(), site.attempt(), detail)
        : new Entry(at, kind, "", List.of(), 0, detail);
  }
}
