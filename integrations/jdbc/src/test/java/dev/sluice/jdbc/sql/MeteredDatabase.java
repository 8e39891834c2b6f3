package dev.sluice.jdbc.sql;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.sqlite.ProgressHandler;

/**
 * Counts the work that the plans of a real database do, which unlike their time is the same on any
 * machine.
 */
public final class MeteredDatabase extends Database {
  /** About what SQLite takes to look at a row. */
  private static final int INSTRUCTIONS_PER_ROW = 10;

  private static final String ROWS_SO_FAR =
      "SELECT coalesce(sum(pg_stat_get_xact_tuples_returned(oid)), 0) FROM pg_class WHERE relnamespace = current_schema()::regnamespace";

  private final Database real;
  private final AtomicLong mostRows = new AtomicLong();

  public MeteredDatabase(Database real) {
    this.real = real;
  }

  /** Returns the most rows that any one use of the database has looked at since the last time. */
  public long takeMostRows() {
    return mostRows.getAndSet(0);
  }

  @Override
  <T> T read(Work<T> work) throws SQLException {
    return transaction(work);
  }

  @Override
  <T> T transaction(Work<T> work) throws SQLException {
    return real.transaction(
        session -> real.isShared() ? onPostgres(session, work) : onSqlite(session, work));
  }

  private <T> T onPostgres(Session session, Work<T> work) throws SQLException {
    long before = session.first(ROWS_SO_FAR, row -> row.getLong(1));
    T result = work.on(session);
    mostRows.accumulateAndGet(
        session.first(ROWS_SO_FAR, row -> row.getLong(1)) - before, Math::max);
    return result;
  }

  private <T> T onSqlite(Session session, Work<T> work) throws SQLException {
    ProgressHandler.setHandler(
        session.connection(),
        INSTRUCTIONS_PER_ROW,
        new ProgressHandler() {
          private long rows;

          @Override
          protected int progress() {
            mostRows.accumulateAndGet(++rows, Math::max);
            return 0;
          }
        });
    try {
      return work.on(session);
    } finally {
      ProgressHandler.clearHandler(session.connection());
    }
  }

  @Override
  public boolean isShared() {
    return real.isShared();
  }

  @Override
  String now() {
    return real.now();
  }

  @Override
  String findTables() {
    return real.findTables();
  }

  @Override
  String migration(int format) {
    return real.migration(format);
  }

  @Override
  void lockForMigration(Session session) throws SQLException {
    real.lockForMigration(session);
  }

  @Override
  String walkBack(String column, String value, long before, List<Object> parameters) {
    return real.walkBack(column, value, before, parameters);
  }

  @Override
  boolean write(List<Commit> commits) throws SQLException {
    return real.write(commits);
  }

  @Override
  boolean isRefusal(SQLException e) {
    return real.isRefusal(e);
  }

  @Override
  public void close() {
    real.close();
  }
}
