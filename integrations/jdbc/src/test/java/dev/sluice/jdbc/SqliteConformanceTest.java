package dev.sluice.jdbc;

class SqliteConformanceTest extends DatabaseConformance {
  SqliteConformanceTest() {
    super(TestDatabase.Kind.SQLITE, false);
  }
}
