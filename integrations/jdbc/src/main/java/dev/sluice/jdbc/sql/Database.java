package dev.sluice.jdbc.sql;

import dev.sluice.StorageException;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/** What differs between SQLite and PostgreSQL. */
public abstract class Database implements AutoCloseable {
  Database() {}

  /** Returns whether other processes may be working on the same tables. */
  public abstract boolean isShared();

  /** Returns an SQL expression for the database's time, in nanoseconds. */
  abstract String now();

  /** Returns a query that gives a row if Sluice's tables exist. */
  abstract String findTables();

  /** Returns the resource that takes the tables to a format from the one before. */
  abstract String migration(int format);

  /** Makes other transactions that do the same wait until this one ends. */
  abstract void lockForMigration(Session session) throws SQLException;

  /**
   * Returns the condition and the order that walk the runs with one value in a column, back from a
   * key, and adds their parameters.
   */
  String walkBack(String column, String value, long before, List<Object> parameters) {
    Collections.addAll(parameters, value, before);
    return column + " = ? AND run < ? ORDER BY run DESC";
  }

  abstract <T> T read(Work<T> work) throws SQLException;

  abstract <T> T transaction(Work<T> work) throws SQLException;

  /** Writes all of the commits or none, and returns whether every run that they update exists. */
  abstract boolean write(List<Commit> commits) throws SQLException;

  /** Returns whether a key or a missing lease refused a write. */
  abstract boolean isRefusal(SQLException e);

  @Override
  public abstract void close();

  final <T> T reading(String what, Work<T> work) {
    try {
      return uninterrupted(() -> read(work));
    } catch (SQLException e) {
      throw failure(what, e);
    }
  }

  final <T> T changing(String what, Work<T> work) {
    try {
      return uninterrupted(() -> transaction(work));
    } catch (SQLException e) {
      throw failure(what, e);
    }
  }

  static StorageException failure(String what, SQLException e) {
    return new StorageException("could not " + what + ": " + e.getMessage(), e);
  }

  /** Pools refuse a thread whose interrupt flag is set, though its work must still be stored. */
  static <T> T uninterrupted(Call<T> call) throws SQLException {
    boolean interrupted = Thread.interrupted();
    try {
      return call.get();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  interface Work<T> {
    T on(Session session) throws SQLException;
  }

  interface Call<T> {
    T get() throws SQLException;
  }
}
