package dev.sluice.benchmarks;

import java.util.function.IntUnaryOperator;

/** A loop of 1,000 rounds. */
public class LoopBenchmark extends Compared {
  @Override
  IntUnaryOperator build(Contender contender) {
    return contender.loop();
  }
}
