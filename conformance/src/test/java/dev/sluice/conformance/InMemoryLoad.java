package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.Failure;
import dev.sluice.Input;
import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.NodeTimeoutException;
import dev.sluice.Pause;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.Timekeeper;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.attempt.Threads;
import dev.sluice.conformance.harness.Waits;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Puts a load on the in-memory engine, and prints the heap in use and the number of threads after
 * each tenth of it. {@link InMemoryLoadTest} runs it in a JVM with a small heap.
 */
final class InMemoryLoad {
  private static final int CALLERS = 8;
  private static final int TIMED_AT_ONCE = 200;

  private InMemoryLoad() {}

  @Workflow(start = "route")
  static final class Mixed {
    @Node
    @Route(when = "0", to = "ask")
    @Route(
        when = "1",
        to = {"left", "right"})
    @Route(when = Route.DEFAULT, to = "finish")
    int route(int number) {
      return number % 10;
    }

    @Node(next = "finish")
    @Pause(response = Integer.class, expires = "1h")
    String ask() {
      return "go on?";
    }

    @Node(next = "finish")
    @Timeout("1h")
    void left() {}

    @Node(next = "finish")
    void right() {}

    @Node
    @Join
    int finish(@Input int number) {
      return number;
    }
  }

  @Workflow(start = "hang")
  static final class Hanging {
    final AtomicInteger inside = new AtomicInteger();

    @Node
    @Each(parallelism = TIMED_AT_ONCE, fallback = "why")
    @Timeout("5ms")
    String hang(int item) throws InterruptedException {
      inside.incrementAndGet();
      try {
        Thread.sleep(Long.MAX_VALUE);
        return "woke";
      } finally {
        inside.decrementAndGet();
      }
    }

    String why(int item, Failure failure) {
      return failure.type();
    }
  }

  public static void main(String[] args) throws Exception {
    int count = Integer.parseInt(args[1]);
    CountingTime time = new CountingTime();
    Engine engine = Engine.inMemory(EngineOptions.defaults().withTimekeeper(time));
    MixedFlow mixed = MixedFlow.create(new Mixed(), engine);
    Hanging hanging = new Hanging();
    HangingFlow timed = HangingFlow.create(hanging, engine);
    ExecutorService callers = Executors.newFixedThreadPool(CALLERS, Threads.daemons("caller-"));
    for (int tenth = 0; tenth < 10; tenth++) {
      if (args[0].equals("runs")) {
        for (Future<Object> caller :
            callers.invokeAll(
                Collections.nCopies(
                    CALLERS, Executors.callable(() -> run(mixed, count / 10 / CALLERS))))) {
          caller.get();
        }
      } else {
        timeOut(timed, count / 10);
      }
      Waits.until(
          () ->
              assertThat(List.of(time.pending.get(), hanging.inside.get()))
                  .as("timers and nodes left over")
                  .containsOnly(0));
      ManagementFactory.getMemoryMXBean().gc();
      System.out.println(
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
              + " "
              + ManagementFactory.getThreadMXBean().getThreadCount());
    }
  }

  private static void run(MixedFlow flow, int runs) {
    for (int number = 0; number < runs; number++) {
      Run<Integer> run = flow.run(number);
      if (run.status() == Run.Status.PAUSED) {
        run = flow.replyToAsk(run.pauses().get(0).id(), 1);
      }
      assertThat(run.result()).isEqualTo(number);
    }
  }

  private static void timeOut(HangingFlow flow, int nodes) {
    for (int done = 0; done < nodes; done += 1_000) {
      assertThat(flow.call(Collections.nCopies(1_000, 0)))
          .containsOnly(NodeTimeoutException.class.getName());
    }
  }

  /** The system's clock, counting the timers that have neither fired nor been cancelled. */
  private static final class CountingTime implements Timekeeper {
    final AtomicInteger pending = new AtomicInteger();

    @Override
    public Instant now() {
      return Instant.now();
    }

    @Override
    public Alarm schedule(Duration delay, Runnable task) {
      pending.incrementAndGet();
      AtomicBoolean over = new AtomicBoolean();
      Runnable end = () -> pending.addAndGet(over.getAndSet(true) ? 0 : -1);
      Alarm alarm =
          Threads.systemTime()
              .schedule(
                  delay,
                  () -> {
                    end.run();
                    task.run();
                  });
      return () -> {
        end.run();
        alarm.cancel();
      };
    }
  }
}
