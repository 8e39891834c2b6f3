package dev.sluice.benchmarks;

import java.util.function.IntUnaryOperator;

/** A run that stops for a reply, and gets it. */
public class PauseBenchmark extends Compared {
  @Override
  IntUnaryOperator build(Contender contender) {
    return contender.pauseAndReply();
  }
}
