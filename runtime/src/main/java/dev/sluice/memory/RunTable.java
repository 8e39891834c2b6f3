package dev.sluice.memory;

import static java.util.Objects.requireNonNull;

import dev.sluice.PauseClosedException;
import dev.sluice.UnknownRunException;
import dev.sluice.driver.LivePause;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The runs and the open pauses of one workflow, by id. */
final class RunTable {
  final String workflow;
  final KeptRuns kept;
  final Map<String, MemoryRun> runs = new ConcurrentHashMap<>();
  private final Map<String, Listed> pauses = new ConcurrentHashMap<>();

  RunTable(String workflow, KeptRuns kept) {
    this.workflow = workflow;
    this.kept = kept;
  }

  MemoryRun run(String id) {
    MemoryRun run = runs.get(requireNonNull(id, "id"));
    if (run == null) {
      throw new UnknownRunException(workflow, id);
    }
    return run;
  }

  Listed pause(String id) {
    Listed listed = pauses.get(id);
    if (listed == null) {
      throw new PauseClosedException(workflow);
    }
    return listed;
  }

  void opened(LivePause pause, MemoryRun run) {
    Listed listed = new Listed(pause, run);
    pauses.put(pause.snapshot().id(), listed);
    listed.place = kept.pauses.add(listed);
  }

  void closed(LivePause pause) {
    kept.pauses.remove(requireNonNull(pauses.remove(pause.snapshot().id())).place);
  }

  /** An open pause, with its run. */
  static final class Listed {
    final LivePause pause;
    final MemoryRun run;
    private long place;

    private Listed(LivePause pause, MemoryRun run) {
      this.pause = pause;
      this.run = run;
    }
  }
}
