package dev.sluice.benchmarks;

import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Param;

/** Branches on threads, and their join. */
public class FanOutBenchmark extends Compared {
  @Param({"8", "64"})
  public int width;

  @Override
  IntUnaryOperator build(Contender contender) {
    return contender.fanOut(width);
  }
}
