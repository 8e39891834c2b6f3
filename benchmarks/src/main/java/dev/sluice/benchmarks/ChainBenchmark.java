package dev.sluice.benchmarks;

import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Param;

/** Nodes in a row. */
public class ChainBenchmark extends Compared {
  @Param({"10", "100"})
  public int length;

  @Override
  IntUnaryOperator build(Contender contender) {
    return contender.chain(length);
  }
}
