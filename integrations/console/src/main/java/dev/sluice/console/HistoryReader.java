package dev.sluice.console;

import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.RunHistory;
import dev.sluice.RunHistory.Entry;
import dev.sluice.graph.Graph;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Follows the stored history of one run. It remembers the path and where each page begins, so a
 * look costs what is new since the last one, and never more than a few pages.
 */
final class HistoryReader {
  private static final int STEPS_ON_A_PAGE = 100;
  private static final int PAGES_IN_A_LOOK = 10;

  private final RunHistory history;
  private final String workflow;
  private final String runId;
  private final Trail trail;
  private final List<Query> pages =
      new ArrayList<>(List.of(Query.all().withLimit(STEPS_ON_A_PAGE)));
  private final List<Instant> beginnings = new ArrayList<>();

  /** How many entries of the last page the trail has had. */
  private int seen;

  HistoryReader(RunHistory history, Graph graph, String runId) {
    this.history = history;
    this.workflow = graph.name();
    this.runId = runId;
    this.trail = new Trail(graph);
  }

  /** Returns a page, from 1. One past those that are known gives the last of them. */
  synchronized Excerpt read(int wanted) {
    Page<Entry> latest = advance();
    for (int read = 1; latest.next().isPresent() && read < PAGES_IN_A_LOOK; read++) {
      latest = advance();
    }
    boolean behind = latest.next().isPresent();
    int known = behind ? pages.size() - 1 : pages.size();
    int page = Math.min(wanted, known);
    return new Excerpt(
        (page == known ? latest : fetch(page)).items(),
        page,
        known,
        page < beginnings.size() ? Optional.of(beginnings.get(page)) : Optional.empty(),
        trail.lit(),
        behind);
  }

  private Page<Entry> advance() {
    Page<Entry> page = fetch(pages.size());
    if (seen == 0 && !page.items().isEmpty()) {
      beginnings.add(page.items().get(0).at());
    }
    page.items().stream().skip(seen).forEach(trail::add);
    seen = page.next().isPresent() ? 0 : page.items().size();
    page.next().map(pages.get(0)::withAfter).ifPresent(pages::add);
    return page;
  }

  private Page<Entry> fetch(int page) {
    return history.history(workflow, runId, pages.get(page - 1));
  }
}
