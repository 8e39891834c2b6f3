package dev.sluice.memory;

import static java.util.Objects.requireNonNull;

import dev.sluice.PauseClosedException;
import dev.sluice.UnknownRunException;
import dev.sluice.driver.LivePause;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The runs and the open pauses of one workflow, by id. */
final class RunTable {
  final String workflow;
  final KeptRuns kept;
  // Under the monitor of the kept runs, whose listings change with them.
  final Map<String, MemoryRun> runs = new HashMap<>();
  final Map<String, Listed> pauses = new HashMap<>();

  RunTable(String workflow, KeptRuns kept) {
    this.workflow = workflow;
    this.kept = kept;
  }

  @Nullable MemoryRun find(String id) {
    synchronized (kept) {
      return runs.get(requireNonNull(id, "id"));
    }
  }

  MemoryRun run(String id) {
    MemoryRun run = find(id);
    if (run == null) {
      throw new UnknownRunException(workflow, id);
    }
    return run;
  }

  Listed pause(String id) {
    Listed listed;
    synchronized (kept) {
      listed = pauses.get(id);
    }
    if (listed == null) {
      throw new PauseClosedException(workflow);
    }
    return listed;
  }

  /** An open pause, with its run. */
  static final class Listed {
    final LivePause pause;
    final MemoryRun run;
    long place;

    Listed(LivePause pause, MemoryRun run) {
      this.pause = pause;
      this.run = run;
    }
  }
}
