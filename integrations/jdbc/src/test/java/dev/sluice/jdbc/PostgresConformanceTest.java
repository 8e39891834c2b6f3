package dev.sluice.jdbc;

class PostgresConformanceTest extends DatabaseConformance {
  PostgresConformanceTest() {
    super(TestDatabase.Kind.POSTGRES, false);
  }
}
