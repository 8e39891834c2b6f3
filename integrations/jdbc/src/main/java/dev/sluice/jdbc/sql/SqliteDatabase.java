package dev.sluice.jdbc.sql;

import static java.util.Objects.requireNonNull;

import dev.sluice.StorageException;
import dev.sluice.attempt.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** An SQLite file that one engine has to itself, with a connection to write and one to read. */
public final class SqliteDatabase extends Database {
  private static final int BUSY_MILLIS = 5_000;
  private static final Set<SQLiteErrorCode> REFUSALS =
      Set.of(
          SQLiteErrorCode.SQLITE_CONSTRAINT_PRIMARYKEY,
          SQLiteErrorCode.SQLITE_CONSTRAINT_UNIQUE,
          SQLiteErrorCode.SQLITE_CONSTRAINT_NOTNULL);

  private final List<Connection> connections = new ArrayList<>();
  private final Session writer;
  private final Session reader;
  private final ReentrantLock writing = new ReentrantLock();
  private final ReentrantLock reading = new ReentrantLock();
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  /** Opens the file, and creates it and its folder if need be. */
  public SqliteDatabase(Path path) {
    try {
      Path file = path.toAbsolutePath();
      if (!Files.isDirectory(requireNonNull(file.getParent()))) {
        Files.createDirectories(file.getParent());
      }
      SQLiteConfig config = new SQLiteConfig();
      config.setBusyTimeout(BUSY_MILLIS);
      config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
      config.setGetGeneratedKeys(false);
      this.writer = connect(file, config);
      this.reader = connect(file, config);
      // Connections close in this order, so the claim is the last to go.
      claim(file.toRealPath());
      writer.first("PRAGMA journal_mode = WAL", row -> true);

    } catch (IOException | SQLException e) {
      close();
      throw new StorageException("could not open " + path + ": " + e.getMessage(), e);
    }
  }

  private Session connect(Path file, SQLiteConfig config) throws SQLException {
    Connection connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    connections.add(connection);
    return new Session(connection);
  }

  /** Locks a file beside the database, so that the database itself stays open to backups. */
  private void claim(Path file) throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(0);
    try {
      connect(file.resolveSibling(file.getFileName() + "-lock"), config)
          .script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    } catch (SQLiteException e) {
      if (e.getResultCode() == SQLiteErrorCode.SQLITE_BUSY) {
        throw new SQLException(
            "another engine is using it; close that one first, or use PostgreSQL for several processes",
            e);
      }
      throw e;
    }
  }

  @Override
  public boolean isShared() {
    return false;
  }

  @Override
  String now() {
    return "(unixepoch() * 1000000000)";
  }

  @Override
  String findTables() {
    return "SELECT 1 FROM sqlite_master WHERE name = 'sluice_format'";
  }

  @Override
  String migration(int format) {
    return "sqlite-" + format + ".sql";
  }

  /** Every transaction has the file to itself. */
  @Override
  void lockForMigration(Session session) {}

  @Override
  <T> T read(Work<T> work) throws SQLException {
    reading.lock();
    try {
      return work.on(reader);
    } finally {
      reading.unlock();
    }
  }

  @Override
  <T> T transaction(Work<T> work) throws SQLException {
    return onWriter(
        session -> {
          execute("BEGIN IMMEDIATE");
          T result = work.on(session);
          execute("COMMIT");
          return result;
        });
  }

  private <T> T onWriter(Work<T> work) throws SQLException {
    writing.lock();
    try {
      return work.on(writer);
    } catch (SQLException | RuntimeException | Error e) {
      recoverFrom(e);
      throw e;
    } finally {
      writing.unlock();
    }
  }

  private void recoverFrom(Throwable failure) {
    try {
      // The driver gives up a statement that has failed.
      for (PreparedStatement statement : prepared.values()) {
        statement.close();
      }
      writer.script("ROLLBACK");
    } catch (SQLException alreadyRolledBack) {
      failure.addSuppressed(alreadyRolledBack);
    } finally {
      prepared.clear();
    }
  }

  @Override
  boolean write(List<Commit> commits) throws SQLException {
    Map<Write, List<@Nullable Object[]>> writes = Write.rowsOf(commits);
    Work<Boolean> work =
        session -> {
          boolean everyRunExists = true;
          for (Map.Entry<Write, List<@Nullable Object[]>> write : writes.entrySet()) {
            for (@Nullable Object[] row : write.getValue()) {
              everyRunExists &=
                  execute(write.getKey().forOneRow, row) == 1 || write.getKey() != Write.RUN;
            }
          }
          return everyRunExists;
        };
    // Most commits are one row, and a statement is a transaction by itself.
    boolean oneRow = writes.size() == 1 && writes.values().iterator().next().size() == 1;
    return oneRow ? onWriter(work) : transaction(work);
  }

  private int execute(String sql, @Nullable Object... parameters) throws SQLException {
    PreparedStatement statement = prepared.get(sql);
    if (statement == null) {
      statement = writer.connection().prepareStatement(sql);
      prepared.put(sql, statement);
    }
    Session.bind(statement, parameters);
    return statement.executeUpdate();
  }

  @Override
  boolean isRefusal(SQLException e) {
    return e instanceof SQLiteException sqlite && REFUSALS.contains(sqlite.getResultCode());
  }

  @Override
  public void close() {
    writing.lock();
    reading.lock();
    try {
      connections.forEach(SqliteDatabase::close);
    } finally {
      reading.unlock();
      writing.unlock();
    }
  }

  private static void close(Connection connection) {
    try {
      connection.close();
    } catch (SQLException e) {
      Logs.warn("could not close a connection to SQLite", e);
    }
  }
}
