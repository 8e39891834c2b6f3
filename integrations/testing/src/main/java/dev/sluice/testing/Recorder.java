package dev.sluice.testing;

import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.UnknownRunException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps the events of every run, in the order that the runs started. */
final class Recorder implements RunListener {
  private final Map<List<String>, List<RunEvent>> byRun = new LinkedHashMap<>();

  @Override
  public synchronized void onEvent(RunEvent event) {
    byRun
        .computeIfAbsent(List.of(event.workflow(), event.runId()), run -> new ArrayList<>())
        .add(event);
  }

  synchronized Trail trail(Run<?> run) {
    List<RunEvent> events = byRun.get(List.of(run.workflow(), run.id()));
    if (events == null) {
      throw new UnknownRunException(run.workflow(), run.id());
    }
    return new Trail(events);
  }

  synchronized List<Trail> trails() {
    return byRun.values().stream().map(Trail::new).toList();
  }
}
