package dev.sluice.jdbc.sql;

import static java.util.Objects.requireNonNull;

import dev.sluice.StorageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Brings the tables to the format that this release writes. */
public final class Schema {
  private static final int FORMAT = 1;

  private Schema() {}

  /**
   * Creates or migrates the tables. Where they are up to date, it needs no right to change them.
   */
  public static void prepare(Database database) {
    if (database.reading(
            "read the format of Sluice's tables", session -> formatOf(database, session))
        == FORMAT) {
      return;
    }
    database.changing(
        "create Sluice's tables",
        session -> {
          database.lockForMigration(session);
          for (int format = formatOf(database, session) + 1; format <= FORMAT; format++) {
            session.script(resource(database.migration(format)));
          }
          return FORMAT;
        });
  }

  private static int formatOf(Database database, Session session) throws SQLException {
    if (session.first(database.findTables(), row -> true) == null) {
      return 0;
    }
    Integer format = session.first("SELECT version FROM sluice_format", row -> row.getInt(1));
    if (format == null) {
      throw new StorageException(
          "the table sluice_format is empty, so the format of Sluice's tables is unknown", null);
    }
    if (format > FORMAT) {
      throw new StorageException(
          "the database has format "
              + format
              + ", but this release of Sluice knows formats up to "
              + FORMAT
              + "; upgrade Sluice",
          null);
    }
    return format;
  }

  static String script(IntFunction<String> migration) {
    return IntStream.rangeClosed(1, FORMAT)
        .mapToObj(migration)
        .map(Schema::resource)
        .collect(Collectors.joining("\n"));
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Schema.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
