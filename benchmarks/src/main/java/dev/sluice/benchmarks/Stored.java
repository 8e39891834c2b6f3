package dev.sluice.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The settings of benchmarks on a database, which count steps in a second. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@OperationsPerInvocation(Stored.STEPS)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 4, time = 2)
public abstract class Stored extends Timed {
  static final int STEPS = 10;

  static void checkWork(IntUnaryOperator chain) {
    if (chain.applyAsInt(5) != 5 + STEPS) {
      throw new IllegalStateException("the chain does not add one in each of its steps");
    }
  }
}
