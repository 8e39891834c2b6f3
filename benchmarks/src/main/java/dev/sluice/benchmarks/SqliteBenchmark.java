package dev.sluice.benchmarks;

import dev.sluice.jdbc.JdbcEngine;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;

/** The chain of 10 with every step stored in SQLite, beside one-row commits with the same sync. */
@SuppressWarnings("NullAway.Init") // JMH calls open
public class SqliteBenchmark extends Stored {
  private Scratch scratch;
  private JdbcEngine engine;
  private Chain10Flow flow;
  private Connection bare;
  private PreparedStatement insert;

  @Setup
  public void open() throws IOException, SQLException {
    scratch = new Scratch();
    engine = JdbcEngine.sqlite(scratch.file("sluice.db"));
    flow = Chain10Flow.create(new Chain10(), engine);
    checkWork(flow::call);
    bare =
        DriverManager.getConnection(
            "jdbc:sqlite:"
                + scratch.file("bare.db")
                + "?journal_mode=WAL&synchronous=FULL&jdbc.get_generated_keys=false");
    try (Statement statement = bare.createStatement()) {
      statement.execute("CREATE TABLE bare (id integer PRIMARY KEY, value integer)");
    }
    insert = bare.prepareStatement("INSERT INTO bare (value) VALUES (?)");
  }

  @Benchmark
  public int oneCaller() {
    return flow.call(input);
  }

  @Benchmark
  @Threads(64)
  public int manyCallers() {
    return flow.call(input);
  }

  @Benchmark
  public void bareCommits() throws SQLException {
    for (int step = 1; step <= STEPS; step++) {
      insert.setInt(1, input + step);
      insert.executeUpdate();
    }
  }

  @TearDown
  public void close() throws IOException, SQLException {
    engine.close();
    bare.close();
    scratch.close();
  }
}
