package dev.sluice.jdbc;

/** Every reply, resume and cancel of a stopped run has to read it from the log. */
class ReloadingConformanceTest extends DatabaseConformance {
  ReloadingConformanceTest() {
    super(TestDatabase.Kind.SQLITE, true);
  }
}
