package dev.sluice.jdbc;

import static java.time.Duration.ofMillis;

import com.zaxxer.hikari.HikariDataSource;
import dev.sluice.EngineOptions;
import dev.sluice.Timekeeper;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** An SQLite file or a PostgreSQL schema. Closing it closes the engines and pools opened on it. */
final class TestDatabase implements AutoCloseable {
  /** Looks often, and does not wait for the nodes that a test leaves blocked. */
  static final JdbcOptions OPTIONS =
      JdbcOptions.defaults().withPollInterval(ofMillis(20)).withCloseGrace(Duration.ZERO);

  private static final String SQLITE_SCHEME = "jdbc:sqlite:";

  final String url;
  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();

  TestDatabase(String url) {
    this.url = url;
  }

  JdbcEngine open() {
    return open(OPTIONS);
  }

  JdbcEngine open(Timekeeper time) {
    return open(on(time));
  }

  JdbcEngine open(JdbcOptions options) {
    return isSqlite() ? closedLater(JdbcEngine.sqlite(file(), options)) : open(newPool(), options);
  }

  JdbcEngine open(DataSource pool, JdbcOptions options) {
    return closedLater(JdbcEngine.postgres(pool, options));
  }

  static JdbcOptions on(Timekeeper time) {
    return OPTIONS.withEngine(EngineOptions.defaults().withTimekeeper(time));
  }

  private JdbcEngine closedLater(JdbcEngine engine) {
    closers.push(engine::close);
    return engine;
  }

  HikariDataSource newPool() {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl(url);
    pool.setMinimumIdle(1);
    pool.setMaximumPoolSize(4);
    closers.push(pool::close);
    return pool;
  }

  boolean isSqlite() {
    return url.startsWith(SQLITE_SCHEME);
  }

  Path file() {
    return Path.of(url.substring(SQLITE_SCHEME.length()));
  }

  Connection connect() throws SQLException {
    return DriverManager.getConnection(url);
  }

  void execute(String statements) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    } catch (SQLException e) {
      throw new IllegalStateException(statements, e);
    }
  }

  /** Returns each row of a query as its columns, with a space between them. */
  List<String> rows(String query) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement();
        ResultSet found = statement.executeQuery(query)) {
      List<String> rows = new ArrayList<>();
      while (found.next()) {
        StringJoiner row = new StringJoiner(" ");
        for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
          row.add(found.getString(column));
        }
        rows.add(row.toString());
      }
      return rows;
    } catch (SQLException e) {
      throw new IllegalStateException(query, e);
    }
  }

  long number(String query) {
    return Long.parseLong(rows(query).get(0));
  }

  /** Returns all that is stored about runs, to show that it has not changed. */
  List<String> contents() {
    return Stream.of("sluice_run", "sluice_step", "sluice_pause")
        .flatMap(table -> rows("SELECT * FROM " + table + " ORDER BY 1, 2").stream())
        .toList();
  }

  @Override
  public void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  enum Kind {
    SQLITE,
    POSTGRES;

    /** Returns an empty database. SQLite keeps its file in the folder. */
    TestDatabase create(Path folder) {
      return new TestDatabase(
          this == SQLITE
              ? SQLITE_SCHEME + folder.resolve(UUID.randomUUID() + ".db")
              : PostgresServer.shared().newSchema());
    }
  }
}
