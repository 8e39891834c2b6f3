package dev.sluice.benchmarks;

import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A workflow that every library runs. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public abstract class Compared extends Timed {
  @Param public Library library;

  private Contender contender;
  private IntUnaryOperator workflow;

  abstract IntUnaryOperator build(Contender contender);

  @Setup
  public void open() {
    contender = library.open();
    workflow = build(contender);
  }

  @Benchmark
  public int run() {
    return workflow.applyAsInt(input);
  }

  @TearDown
  public void close() {
    contender.close();
  }
}
