package dev.sluice.memory;

import static java.util.Objects.requireNonNull;

import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.driver.LivePause;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every unfinished run of an engine, the latest finished ones, and their open pauses. */
final class KeptRuns {
  private final Listing<RunTable.Listed> pauses = new Listing<>();
  private final Listing<MemoryRun> runs = new Listing<>();
  private final Map<String, RunTable> tables = new HashMap<>();
  private final ArrayDeque<MemoryRun> finished = new ArrayDeque<>();
  private final int finishedRunsKept;

  KeptRuns(int finishedRunsKept) {
    this.finishedRunsKept = finishedRunsKept;
  }

  synchronized RunTable table(String workflow) {
    RunTable table = tables.get(workflow);
    if (table == null) {
      table = new RunTable(workflow, this);
      tables.put(workflow, table);
    }
    return table;
  }

  /** Keeps a run, or returns the one that has its id already. */
  synchronized @Nullable MemoryRun add(MemoryRun run) {
    MemoryRun known = run.table.runs.putIfAbsent(run.id(), run);
    if (known == null) {
      run.place = runs.add(run);
    }
    return known;
  }

  synchronized void finished(MemoryRun run) {
    finished.add(run);
    if (finished.size() > finishedRunsKept) {
      MemoryRun oldest = finished.remove();
      if (oldest.table.runs.remove(oldest.id(), oldest)) {
        runs.remove(oldest.place);
      }
    }
  }

  synchronized void resumed(MemoryRun run) {
    if (!finished.removeLastOccurrence(run)) {
      // It was dropped just as the resume found it.
      add(run);
    }
  }

  synchronized List<MemoryRun> all() {
    List<MemoryRun> all = new ArrayList<>();
    for (RunTable table : tables.values()) {
      all.addAll(table.runs.values());
    }
    return all;
  }

  synchronized void opened(LivePause pause, MemoryRun run) {
    RunTable.Listed listed = new RunTable.Listed(pause, run);
    run.table.pauses.put(pause.snapshot().id(), listed);
    listed.place = pauses.add(listed);
  }

  synchronized void closed(LivePause pause, MemoryRun run) {
    pauses.remove(requireNonNull(run.table.pauses.remove(pause.snapshot().id())).place);
  }

  synchronized Page<Run<?>> runs(Query query) {
    return runs.page(query, true, run -> run.snapshotFor(query));
  }

  synchronized Page<OpenPause> pauses(Query query) {
    return pauses.page(
        query, false, open -> open.run.matches(query) ? open.pause.snapshot() : null);
  }
}
