package dev.sluice.benchmarks;

import dev.sluice.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * The chain of 10 in a JVM that has run many other workflows, so that no call has just one target.
 */
public class CrowdedBenchmark extends Compared {
  // Kept, so that the compiler cannot leave out the other workflows.
  long results;

  @Override
  IntUnaryOperator build(Contender contender) {
    List<IntUnaryOperator> others =
        List.of(
            contender.chain(100), contender.loop(), contender.pauseAndReply(), contender.fanOut(8));
    List<IntSupplier> features = new ArrayList<>();
    if (library == Library.SLUICE) {
      Stream.of(FeatureBenchmark.Feature.values())
          .forEach(feature -> features.add(FeatureBenchmark.runOf(feature, 3, Engine.inMemory())));
    }
    for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
        System.nanoTime() - end < 0; ) {
      results += others.stream().mapToInt(other -> other.applyAsInt(input)).sum();
      results += features.stream().mapToInt(IntSupplier::getAsInt).sum();
    }
    return contender.chain(10);
  }
}
