package dev.sluice.jdbc;

import dev.sluice.Run;
import dev.sluice.attempt.Threads;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The runs that are in memory: all that this engine is running, and a few that stopped lately.
 * Those few spare a chat from being read back at every turn; however many runs are paused, they are
 * all the memory that pauses take.
 */
final class HeldRuns {
  private static final int MAX_IDLE_RUNS = 500;
  private static final long MAX_IDLE_CHARS = 8L << 20;

  private final Map<Long, StoredRun> runs = new ConcurrentHashMap<>();
  private final Map<StoredRun, Long> idle = new LinkedHashMap<>();
  private long idleChars;

  @Nullable StoredRun get(long key) {
    return runs.get(key);
  }

  /** Returns false if the run is held already. */
  boolean add(StoredRun run) {
    return runs.putIfAbsent(run.key, run) == null;
  }

  Collection<StoredRun> all() {
    return runs.values();
  }

  void remove(StoredRun run) {
    runs.remove(run.key, run);
    inUse(run);
  }

  synchronized void inUse(StoredRun run) {
    Long chars = idle.remove(run);
    idleChars -= chars == null ? 0 : chars;
  }

  synchronized void idle(StoredRun run) {
    inUse(run);
    long chars = run.chars();
    idle.put(run, chars);
    idleChars += chars;
    while (idle.size() > 1 && (idle.size() > MAX_IDLE_RUNS || idleChars > MAX_IDLE_CHARS)) {
      StoredRun oldest = idle.keySet().iterator().next();
      inUse(oldest);
      // Elsewhere, since this thread holds the lock of another run.
      Threads.control()
          .execute(
              () ->
                  oldest.custody.letGoIf(
                      () -> oldest.status() != Run.Status.RUNNING && !isIdle(oldest)));
    }
  }

  private synchronized boolean isIdle(StoredRun run) {
    return idle.containsKey(run);
  }
}
