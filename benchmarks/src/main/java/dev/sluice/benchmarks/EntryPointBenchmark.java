package dev.sluice.benchmarks;

import dev.sluice.Engine;
import dev.sluice.RunEvent;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

/** Sluice's chain of 10, through each way to run it. */
public class EntryPointBenchmark extends Timed {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private final Engine engine = Engine.inMemory();
  private final Chain10Flow flow = Chain10Flow.create(new Chain10(), engine);
  private final Chain10Flow heard = flow.withListener(event -> lastEvent = event);
  private final TimedChain10Flow timed = TimedChain10Flow.create(new TimedChain10(), engine);

  // Kept, so that the compiler cannot leave out the making of events.
  @Nullable RunEvent lastEvent;

  @Benchmark
  public int call() {
    return flow.call(input);
  }

  @Benchmark
  public int run() {
    return flow.run(input).result();
  }

  @Benchmark
  public int startAndAwait() {
    return flow.await(flow.start(input).id(), PATIENCE).result();
  }

  @Benchmark
  public int callWithListener() {
    return heard.call(input);
  }

  @Benchmark
  public int callWithTimeoutOnEveryNode() {
    return timed.call(input);
  }

  @TearDown
  public void close() {
    engine.close();
  }
}
