package dev.sluice.jdbc.sql;

import dev.sluice.StorageException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * PostgreSQL through the user's pool, from which a connection is borrowed for one use at a time.
 */
public final class PostgresDatabase extends Database {
  /** Without a limit, a connection that has gone silent would hold up every run for ever. */
  private static final int SILENCE_MILLIS = 60_000;

  private static final long MIGRATION_LOCK = 0x736c75696365L;

  // A plan that is cached while the tables are still small would go on scanning them as they grow.
  // It gives a boolean, since the driver spends a round trip on a result of unknown size.
  private static final String BY_INDEX =
      "SELECT set_config('enable_seqscan', 'off', true) IS NULL; ";

  private final DataSource pool;
  private final Map<Form, String> statements = new ConcurrentHashMap<>();

  /** Checks that the database can hold any text. */
  public PostgresDatabase(DataSource pool) {
    this.pool = pool;
    String encoding =
        reading(
                "connect to PostgreSQL",
                session -> session.query("SHOW server_encoding", row -> row.getString(1)))
            .get(0);
    if (!"UTF8".equals(encoding) && !"SQL_ASCII".equals(encoding)) {
      throw new StorageException(
          "the database has the encoding " + encoding + ", and needs UTF8 to hold any text", null);
    }
  }

  /** Returns the statements that create the tables. */
  public static String tables() {
    return Schema.script(PostgresDatabase::script);
  }

  private static String script(int format) {
    return "postgres-" + format + ".sql";
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  String now() {
    return "(extract(epoch FROM clock_timestamp()) * 1e9)::bigint";
  }

  @Override
  String findTables() {
    return "SELECT 1 FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE c.relname = 'sluice_format' AND n.nspname = ANY (current_schemas(false))";
  }

  @Override
  String migration(int format) {
    return script(format);
  }

  @Override
  void lockForMigration(Session session) throws SQLException {
    session.first("SELECT pg_advisory_xact_lock(?)", row -> true, MIGRATION_LOCK);
  }

  /**
   * Given an equality, the planner takes rows to be evenly spread, and may seek old paused runs
   * through a million newer ones. Only the right index has the order of this range.
   */
  @Override
  String walkBack(String column, String value, long before, List<Object> parameters) {
    Collections.addAll(parameters, value, value, before);
    return "%1$s >= ? AND (%1$s, run) < (?, ?) ORDER BY %1$s DESC, run DESC".formatted(column);
  }

  @Override
  <T> T read(Work<T> work) throws SQLException {
    try (Connection connection = pool.getConnection()) {
      connection.setAutoCommit(true);
      connection.setNetworkTimeout(Runnable::run, SILENCE_MILLIS);
      return work.on(new Session(connection));
    }
  }

  @Override
  <T> T transaction(Work<T> work) throws SQLException {
    return read(
        session -> {
          Connection connection = session.connection();
          connection.setAutoCommit(false);
          try {
            // The timeout frees the locks of a process that freezes in here.
            session.script(
                "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '5s'");
            T result = work.on(session);
            connection.commit();
            return result;
          } catch (SQLException | RuntimeException | Error e) {
            rollBack(connection, e);
            throw e;
          }
        });
  }

  private static void rollBack(Connection connection, Throwable reason) {
    try {
      connection.rollback();
    } catch (SQLException e) {
      reason.addSuppressed(e);
    }
  }

  /** One statement takes one round trip, and is atomic however the driver is set to send it. */
  @Override
  boolean write(List<Commit> commits) throws SQLException {
    Map<Write, List<@Nullable Object[]>> writes = Write.rowsOf(commits);
    boolean single = writes.values().stream().allMatch(rows -> rows.size() == 1);
    return read(
        session -> {
          try (PreparedStatement statement =
              session.connection().prepareStatement(sqlFor(writes.keySet(), single))) {
            int bound = 0;
            for (Map.Entry<Write, List<@Nullable Object[]>> write : writes.entrySet()) {
              String types = write.getKey().types;
              for (int column = 0; column < types.length(); column++) {
                bind(statement, ++bound, types.charAt(column), write.getValue(), column, single);
              }
            }
            statement.execute();
            if (needsIndexHint(writes.keySet())) {
              statement.getMoreResults();
            }
            List<@Nullable Object[]> updated = writes.get(Write.RUN);
            return updated == null || statement.getUpdateCount() == updated.size();
          }
        });
  }

  private static boolean needsIndexHint(Collection<Write> writes) {
    return writes.contains(Write.RUN) || writes.contains(Write.CLOSED_PAUSE);
  }

  private String sqlFor(Set<Write> writes, boolean single) {
    return statements.computeIfAbsent(new Form(List.copyOf(writes), single), Form::sql);
  }

  private static void bind(
      PreparedStatement statement,
      int index,
      char type,
      List<@Nullable Object[]> rows,
      int column,
      boolean single)
      throws SQLException {
    if (single) {
      statement.setObject(
          index,
          rows.get(0)[column],
          type == 't' ? Types.VARCHAR : type == 'l' ? Types.BIGINT : Types.INTEGER);
      return;
    }
    @Nullable Object[] values =
        type == 't'
            ? new String[rows.size()]
            : type == 'l' ? new Long[rows.size()] : new Integer[rows.size()];
    Arrays.setAll(values, row -> rows.get(row)[column]);
    statement.setArray(
        index,
        statement
            .getConnection()
            .createArrayOf(type == 't' ? "text" : type == 'l' ? "int8" : "int4", values));
  }

  @Override
  boolean isRefusal(SQLException e) {
    return "23505".equals(e.getSQLState()) || "23502".equals(e.getSQLState());
  }

  /** The pool is the user's to close. */
  @Override
  public void close() {}

  private record Form(List<Write> writes, boolean single) {
    /** The last write is the statement itself, and the others go in its WITH clause. */
    String sql() {
      StringJoiner others = new StringJoiner(", ", "WITH ", " ").setEmptyValue("");
      for (Write write : writes.subList(0, writes.size() - 1)) {
        others.add(write + " AS (" + sqlOf(write) + ")");
      }
      return (needsIndexHint(writes) ? BY_INDEX : "")
          + others
          + sqlOf(writes.get(writes.size() - 1));
    }

    private String sqlOf(Write write) {
      return single ? write.forOneRow : write.forArrays;
    }
  }
}
