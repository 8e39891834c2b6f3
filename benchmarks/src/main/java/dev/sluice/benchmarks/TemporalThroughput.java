package dev.sluice.benchmarks;

import dev.sluice.Engine;
import dev.sluice.temporal.TemporalEngine;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Compares the chain of ten on {@link TemporalEngine} with {@link HandWrittenChain}, on one server.
 * It is no JMH benchmark, since the two must take turns: a server slows as its store fills.
 */
public final class TemporalThroughput {
  private static final int CALLERS = 16;
  private static final int RUNS_A_ROUND = 64;
  private static final int WARM_UP_ROUNDS = 2;

  private TemporalThroughput() {}

  /** Takes the server's {@code host:port} and, optionally, the number of rounds. */
  public static void main(String[] args) throws InterruptedException, ExecutionException {
    WorkflowServiceStubs service =
        WorkflowServiceStubs.newServiceStubs(
            WorkflowServiceStubsOptions.newBuilder().setTarget(args[0]).build());
    WorkflowClient client = WorkflowClient.newInstance(service);
    String queue = "benchmark-" + UUID.randomUUID();
    WorkerFactory factory = WorkerFactory.newInstance(client);
    try (Engine engine = TemporalEngine.create(client, queue + "-sluice")) {
      Worker worker = factory.newWorker(queue);
      worker.registerWorkflowImplementationTypes(HandWrittenChain.Implementation.class);
      worker.registerActivitiesImplementations((HandWrittenChain.Steps) value -> value + 1);
      factory.start();
      WorkflowOptions options = WorkflowOptions.newBuilder().setTaskQueue(queue).build();
      Chain10Flow flow = Chain10Flow.create(new Chain10(), engine);

      compare(
          input -> flow.run(input).result(),
          input -> client.newWorkflowStub(HandWrittenChain.class, options).run(input),
          args.length > 1 ? Integer.parseInt(args[1]) : 10);
    } finally {
      factory.shutdownNow();
      service.shutdownNow();
    }
  }

  private static void compare(IntUnaryOperator sluice, IntUnaryOperator byHand, int rounds)
      throws InterruptedException, ExecutionException {
    Cost ours = new Cost(0, 0, 0);
    Cost theirs = ours;
    for (int round = 1 - WARM_UP_ROUNDS; round <= rounds; round++) {
      boolean sluiceFirst = round % 2 == 0;
      Cost first = round(sluiceFirst ? sluice : byHand);
      Cost second = round(sluiceFirst ? byHand : sluice);
      if (round > 0) {
        Cost a = sluiceFirst ? first : second;
        Cost b = sluiceFirst ? second : first;
        print("round " + round, a, b);
        ours = ours.plus(a);
        theirs = theirs.plus(b);
      }
    }
    print("all", ours, theirs);
  }

  private static void print(String title, Cost sluice, Cost byHand) {
    System.out.printf(
        Locale.ROOT,
        "%-9s Sluice %s   by hand %s   ratio %.2f%n",
        title,
        sluice,
        byHand,
        sluice.perSecond() / byHand.perSecond());
  }

  private static Cost round(IntUnaryOperator chain)
      throws InterruptedException, ExecutionException {
    List<Callable<Boolean>> runs =
        IntStream.range(0, RUNS_A_ROUND)
            .<Callable<Boolean>>mapToObj(input -> () -> chain.applyAsInt(input) == input + 10)
            .toList();
    ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
    try {
      long cpu = cpuNanos();
      long began = System.nanoTime();
      for (Future<Boolean> isRight : callers.invokeAll(runs)) {
        if (!isRight.get()) {
          throw new IllegalStateException("a run gave the wrong result");
        }
      }
      return new Cost(RUNS_A_ROUND, System.nanoTime() - began, cpuNanos() - cpu);
    } finally {
      callers.shutdownNow();
    }
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  /**
   * What some runs took; the CPU time is that of this JVM, which has the callers and the workers.
   */
  private record Cost(int runs, long nanos, long cpuNanos) {
    Cost plus(Cost other) {
      return new Cost(runs + other.runs, nanos + other.nanos, cpuNanos + other.cpuNanos);
    }

    double perSecond() {
      return runs * 1e9 / nanos;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%5.2f runs/s, %5.1f ms CPU a run", perSecond(), cpuNanos / 1e6 / runs);
    }
  }
}
