package dev.sluice.benchmarks;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One node mapped over a list, in the libraries that can do that. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class EachBenchmark extends Timed {
  @Param({"SLUICE", "LANGCHAIN4J"})
  public Library library;

  @Param({"100", "10000"})
  public int items;

  private Contender contender;
  private UnaryOperator<List<Integer>> workflow;
  private List<Integer> list;

  @Setup
  public void open() {
    contender = library.open();
    workflow = contender.each();
    list = IntStream.range(0, items).boxed().toList();
  }

  @Benchmark
  public List<Integer> run() {
    return workflow.apply(list);
  }

  @TearDown
  public void close() {
    contender.close();
  }
}
