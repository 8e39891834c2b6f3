package dev.sluice.memory;

import dev.sluice.OpenPause;
import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every unfinished run of an engine, the latest finished ones, and their open pauses. */
final class KeptRuns {
  final Listing<RunTable.Listed> pauses = new Listing<>();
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

  Page<Run<?>> runs(Query query) {
    return runs.page(query, true, run -> run.snapshotFor(query));
  }

  Page<OpenPause> pauses(Query query) {
    return pauses.page(
        query, false, open -> open.run.matches(query) ? open.pause.snapshot() : null);
  }
}
