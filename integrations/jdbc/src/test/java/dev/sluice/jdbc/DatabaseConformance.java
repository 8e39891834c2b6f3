package dev.sluice.jdbc;

import dev.sluice.conformance.ConformanceSuite;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The shared suite on a database. */
abstract class DatabaseConformance extends ConformanceSuite {
  @TempDir static Path folder;

  private final DatabaseHarness harness;

  DatabaseConformance(TestDatabase.Kind kind, boolean forgets) {
    this(new DatabaseHarness(kind, folder, forgets));
  }

  private DatabaseConformance(DatabaseHarness harness) {
    super(harness);
    this.harness = harness;
  }

  @AfterEach
  final void closeDatabases() {
    harness.close();
  }
}
