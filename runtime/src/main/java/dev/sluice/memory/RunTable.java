package dev.sluice.memory;

import dev.sluice.driver.LivePause;
import java.util.Map;

/** The runs and the open pauses of one workflow, by id. */
record RunTable(String workflow, Map<String, MemoryRun> runs, Map<String, Listed> pauses) {
  /** An open pause, with its place in listings. */
  record Listed(LivePause pause, MemoryRun run, long sequence) {}
}
