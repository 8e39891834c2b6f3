package dev.sluice.benchmarks;

import dev.dbos.transact.DBOS;
import dev.dbos.transact.config.DBOSConfig;
import dev.dbos.transact.workflow.Workflow;
import dev.sluice.jdbc.JdbcEngine;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;

/** The chain of 10 with every step stored in PostgreSQL, beside DBOS and beside bare inserts. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class PostgresBenchmark extends Stored {
  /** Who stores the steps. */
  public enum Writer {
    SLUICE,
    DBOS,
    BARE_INSERTS
  }

  @Param public Writer writer;

  /** A connection for every caller, and a few for background work. */
  @Param("70")
  public int connections;

  private Postgres postgres;
  private AutoCloseable engine = () -> {};
  private IntUnaryOperator chain;

  @Setup
  public void open() throws IOException {
    postgres = new Postgres(connections);
    chain =
        switch (writer) {
          case SLUICE -> sluice();
          case DBOS -> dbos();
          case BARE_INSERTS -> bareInserts();
        };
    checkWork(chain);
  }

  private IntUnaryOperator sluice() {
    JdbcEngine sluice = JdbcEngine.postgres(postgres.pool);
    engine = sluice;
    return Chain10Flow.create(new Chain10(), sluice)::call;
  }

  /** What DBOS makes its proxy for. */
  public interface Chain {
    int run(int value);
  }

  /** The chain, as a DBOS workflow. */
  public record DbosChain(DBOS dbos) implements Chain {
    @Override
    @Workflow
    public int run(int input) {
      int value = input;
      for (int step = 0; step < STEPS; step++) {
        int before = value;
        value = dbos.runStep(() -> before + 1, "add");
      }
      return value;
    }
  }

  private IntUnaryOperator dbos() {
    DBOS dbos = new DBOS(DBOSConfig.defaults("benchmark").withDataSource(postgres.pool));
    Chain proxy = dbos.registerProxy(Chain.class, new DbosChain(dbos));
    dbos.launch();
    engine = dbos;
    return proxy::run;
  }

  private IntUnaryOperator bareInserts() {
    Sql.execute(postgres.pool, "CREATE TABLE bare (id bigserial PRIMARY KEY, value integer)");
    return input -> {
      for (int step = 1; step <= STEPS; step++) {
        Sql.execute(postgres.pool, "INSERT INTO bare (value) VALUES (?)", input + step);
      }
      return input + STEPS;
    };
  }

  @Benchmark
  public int oneCaller() {
    return chain.applyAsInt(input);
  }

  @Benchmark
  @Threads(64)
  public int manyCallers() {
    return chain.applyAsInt(input);
  }

  @TearDown
  public void close() throws Exception {
    engine.close();
    postgres.close();
  }
}
