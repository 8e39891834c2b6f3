package dev.sluice.console;

import dev.sluice.RunHistory.Entry;
import dev.sluice.graph.Graph;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * One page of what happened in a run, with the path of the whole run.
 *
 * @param page which page, from 1
 * @param until when the next page begins, if there is one
 * @param behind whether the path and the count of pages are not yet those of the whole run
 */
record Excerpt(
    List<Entry> entries,
    int page,
    int pages,
    Optional<Instant> until,
    Trail.Lit path,
    boolean behind) {
  private static final int ENTRIES_ON_A_PAGE = 200;

  /** Cuts a page from entries that are all at hand. A page past the end gives the last. */
  static Excerpt of(Graph graph, List<Entry> entries, int wanted) {
    Trail trail = new Trail(graph);
    entries.forEach(trail::add);
    int pages = Math.max(1, (entries.size() + ENTRIES_ON_A_PAGE - 1) / ENTRIES_ON_A_PAGE);
    int page = Math.min(wanted, pages);
    int end = Math.min(entries.size(), page * ENTRIES_ON_A_PAGE);
    return new Excerpt(
        entries.subList((page - 1) * ENTRIES_ON_A_PAGE, end),
        page,
        pages,
        page < pages ? Optional.of(entries.get(end).at()) : Optional.empty(),
        trail.lit(),
        false);
  }
}
