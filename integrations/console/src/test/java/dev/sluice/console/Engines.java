package dev.sluice.console;

import dev.sluice.Engine;
import dev.sluice.jdbc.JdbcEngine;
import java.nio.file.Path;

/** An engine that has no history, and one that has. */
enum Engines {
  MEMORY,
  SQLITE;

  Engine open(Path folder) {
    return this == MEMORY ? Engine.inMemory() : JdbcEngine.sqlite(folder.resolve("runs.db"));
  }
}
