package dev.sluice.benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** {@link EachBenchmark} over 100,000 items. */
public class LongEachBenchmark extends Timed {
  private final List<Integer> items = IntStream.range(0, 100_000).boxed().toList();

  @Benchmark
  public List<Integer> sluice() {
    return map(Library.SLUICE);
  }

  /** One run can take minutes, so one is all that is timed; it warms itself up early on. */
  @Benchmark
  @Warmup(iterations = 0)
  @Measurement(iterations = 1, time = 1)
  @Fork(1)
  public List<Integer> langchain4j() {
    return map(Library.LANGCHAIN4J);
  }

  // Building the workflow is timed too, which is negligible beside this many items.
  private List<Integer> map(Library library) {
    try (Contender contender = library.open()) {
      return contender.each().apply(items);
    }
  }
}
