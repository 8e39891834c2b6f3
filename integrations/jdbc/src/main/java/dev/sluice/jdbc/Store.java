package dev.sluice.jdbc;

import dev.sluice.driver.Services;
import dev.sluice.jdbc.sql.Commands;
import dev.sluice.jdbc.sql.Database;
import dev.sluice.jdbc.sql.Keys;
import dev.sluice.jdbc.sql.Lease;
import dev.sluice.jdbc.sql.Runs;
import dev.sluice.jdbc.sql.Schema;
import dev.sluice.jdbc.sql.Steps;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The parts of an engine that its runs, runners and background work share. */
final class Store {
  final JdbcOptions options;
  final Database database;
  final Services services;
  final Steps steps;
  final Runs runs;
  final Commands commands;
  final Lease lease;
  final HeldRuns held = new HeldRuns();

  /** The latest registration of each workflow, which is the one that takes up its runs. */
  final Map<String, StoredWorkflow> workflows = new ConcurrentHashMap<>();

  /** The commands that callers of this engine have posted, and are waiting for. */
  final Set<Long> awaitedCommands = ConcurrentHashMap.newKeySet();

  /** Whether new work is refused. */
  volatile boolean closing;

  /** Whether the grace period is over, so that a step stops waiting for the database. */
  volatile boolean closed;

  Store(Database database, JdbcOptions options) {
    this.options = options;
    this.database = database;
    this.services = new Services(options.engine);
    this.steps = new Steps(database);
    this.runs = new Runs(database);
    this.commands = new Commands(database);
    Schema.prepare(database);
    this.lease = new Lease(database, options.lease);
  }

  long now() {
    return Keys.nanos(services.time().now());
  }

  void checkOpen() {
    if (closing) {
      throw new IllegalStateException("the engine is closed");
    }
  }
}
