package dev.sluice.console;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.sluice.Engine;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunHistory;
import dev.sluice.RunHistory.Entry;
import dev.sluice.RunHistory.Kind;
import dev.sluice.Runner;
import dev.sluice.console.Recording.Emission;
import dev.sluice.graph.Graph;
import dev.sluice.graph.GraphNode;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a run's timeline together from the engine's history and from what the console heard. */
final class Timelines {
  private static final int RUNS_FOLLOWED = 64;
  private static final Set<Kind> WITH_A_VALUE =
      EnumSet.of(Kind.RUN_STARTED, Kind.NODE_SUCCEEDED, Kind.PAUSED);
  private static final String NO_HISTORY = "This engine stores no history, and the console ";

  private final Engine engine;
  private final Recorder recorder;
  private final Cache<Key, HistoryReader> readers =
      CacheBuilder.newBuilder().maximumSize(RUNS_FOLLOWED).build();

  Timelines(Engine engine, Recorder recorder) {
    this.engine = engine;
    this.recorder = recorder;
  }

  /** Returns the page that the request names, or else the last. */
  Timeline page(Request request) {
    Runner<?, ?> runner = request.runner(engine);
    Run<?> run = RunViews.find(runner, request.required("id"));
    int wanted =
        Math.max(1, request.optional("page").map(Integer::parseInt).orElse(Integer.MAX_VALUE));
    Recording.Copy heard = recorder.copy(run.workflow(), run.id());
    if (engine instanceof RunHistory history) {
      HistoryReader reader =
          readers
              .asMap()
              .computeIfAbsent(
                  new Key(run.workflow(), run.id(), run.startedAt()),
                  key -> new HistoryReader(history, runner.graph(), run.id()));
      return timeline(reader.read(wanted), heard, storedGap(runner.graph()));
    }
    return timeline(Excerpt.of(runner.graph(), heard.entries(), wanted), heard, heardGap(heard));
  }

  private static String storedGap(Graph graph) {
    return Places.of(graph).values().stream()
            .anyMatch(place -> place.node().is(GraphNode.Trait.USES_CONTEXT))
        ? "Emitted values are not stored. They are shown only where this process emitted them recently."
        : "";
  }

  private static String heardGap(Recording.Copy heard) {
    if (heard.entries().isEmpty()) {
      return NO_HISTORY + "has no record of this run, so its timeline and path cannot be shown.";
    } else if (heard.dropped() > 0) {
      return NO_HISTORY
          + "has room for the latest events only. "
          + heard.dropped()
          + " earlier ones cannot be shown.";
    }
    return heard.entries().get(0).kind() == Kind.RUN_STARTED
        ? ""
        : NO_HISTORY + "has no record of how this run began, so its timeline and path are partial.";
  }

  private static Timeline timeline(Excerpt excerpt, Recording.Copy heard, String gap) {
    List<Entry> entries = excerpt.entries();
    Instant from = excerpt.page() == 1 || entries.isEmpty() ? Instant.MIN : entries.get(0).at();
    Instant until = excerpt.until().orElse(Instant.MAX);
    Deque<Emission> emissions = new ArrayDeque<>(heard.emissions());
    emissions.removeIf(emission -> emission.at().isBefore(from) || !emission.at().isBefore(until));
    List<Row> rows = new ArrayList<>();
    for (Entry entry : entries) {
      while (!emissions.isEmpty() && emissions.getFirst().at().isBefore(entry.at())) {
        rows.add(Row.of(emissions.removeFirst()));
      }
      rows.add(Row.of(entry));
    }
    emissions.forEach(emission -> rows.add(Row.of(emission)));
    return new Timeline(
        rows, excerpt.page(), excerpt.pages(), excerpt.path(), excerpt.behind(), gap);
  }

  /** A page of a timeline; {@code gap} says what cannot be shown, or is empty. */
  record Timeline(
      List<Row> rows, int page, int pages, Trail.Lit path, boolean behind, String gap) {}

  record Row(
      Instant at,
      String kind,
      String node,
      List<Integer> item,
      int attempt,
      @Nullable Object detail) {
    static Row of(Entry entry) {
      Object detail =
          entry.detail().isEmpty()
              ? null
              : WITH_A_VALUE.contains(entry.kind())
                  ? Outline.ofJson(entry.detail())
                  : Outline.cut(entry.detail(), 2 * Outline.IN_BRIEF);
      return new Row(
          entry.at(), entry.kind().name(), entry.node(), entry.item(), entry.attempt(), detail);
    }

    static Row of(Emission emission) {
      RunEvent.Site site = emission.site();
      return new Row(
          emission.at(), "EMITTED", site.node(), site.item(), site.attempt(), emission.text());
    }
  }

  /** The start tells a run from a deleted one that had its id. */
  private record Key(String workflow, String runId, Instant startedAt) {}
}
