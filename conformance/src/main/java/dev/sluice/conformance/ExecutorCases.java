package dev.sluice.conformance;

import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ContextCarrier;
import dev.sluice.Delay;
import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.From;
import dev.sluice.Join;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Users' own executors and thread-locals, in real time. */
abstract class ExecutorCases extends EngineCases {
  private static final ThreadLocal<String> TENANT = ThreadLocal.withInitial(() -> "nobody");

  private final ExecutorService oneThread =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "user's"));

  @AfterEach
  void stopExecutor() {
    oneThread.shutdownNow();
  }

  private Engine engineOn(Executor executor) {
    return realEngine(EngineOptions.defaults().withExecutor(executor));
  }

  @Workflow(start = {"items", "timed"})
  static final class Busy {
    final Set<String> threads = ConcurrentHashMap.newKeySet();

    @Node(next = "sum")
    @Each
    int items(int item) {
      threads.add(Thread.currentThread().getName());
      return item * item;
    }

    @Node(next = "sum")
    @Timeout("1m")
    @Retry(on = Outage.class, delay = "1ms")
    int timed(NodeContext ctx) {
      threads.add(Thread.currentThread().getName());
      if (ctx.attempt() == 1) {
        throw new Outage("timed", 1);
      }
      return 100;
    }

    @Node
    @Join
    int sum(@From("items") List<Integer> squares, @From("timed") int timed) {
      return timed + squares.stream().mapToInt(Integer::intValue).sum();
    }
  }

  private static int busyResult(Engine engine) {
    return BusyFlow.create(new Busy(), engine).run(List.of(1, 2, 3)).result();
  }

  @Test
  void nodesRunOnTheUsersExecutorWhichOutlivesTheEngine() {
    Busy nodes = new Busy();
    Engine engine = engineOn(oneThread);
    BusyFlow flow = BusyFlow.create(nodes, engine);

    assertThat(finished(flow, flow.start(List.of(1, 2, 3)).id()).result()).isEqualTo(114);

    assertThat(nodes.threads).containsExactly("user's");
    engine.close();
    assertThat(oneThread.isShutdown()).isFalse();
  }

  @Test
  void aCallerThatIsTheExecutorsOnlyThreadDoesNotDeadlock() {
    Engine engine = engineOn(oneThread);

    assertThat(oneThread.submit(() -> busyResult(engine))).succeedsWithin(PATIENCE).isEqualTo(114);
  }

  @Test
  void aSaturatedExecutorDoesNotDeadlockARun() {
    saturate();

    assertThat(busyResult(engineOn(oneThread))).isEqualTo(114);
  }

  @Test
  void anExecutorThatRejectsEverythingDoesNotLoseARun() {
    Executor full =
        task -> {
          throw new RejectedExecutionException("full");
        };

    assertThat(busyResult(engineOn(full))).isEqualTo(114);
  }

  @Test
  void aRejectedNodeIsOfferedAgainThoughNobodyWaitsForItsRun() {
    AtomicInteger offers = new AtomicInteger();
    Executor fullAtFirst =
        task -> {
          if (offers.incrementAndGet() <= 10) {
            throw new RejectedExecutionException("full");
          }
          oneThread.execute(task);
        };
    BusyFlow flow = BusyFlow.create(new Busy(), engineOn(fullAtFirst));

    assertThat(finished(flow, flow.start(List.of(1, 2, 3)).id()).result()).isEqualTo(114);
  }

  @Test
  void anExecutorThatIsShutDownFailsTheRunRatherThanHangingIt() {
    oneThread.shutdown();

    Run<Integer> run = BusyFlow.create(new Busy(), engineOn(oneThread)).run(List.of());

    assertFailed(run, "timed", RejectedExecutionException.class);
  }

  @Test
  void anExecutorThatRunsTasksInPlaceIsEnough() {
    assertThat(busyResult(engineOn(Runnable::run))).isEqualTo(114);
  }

  @Workflow(start = "spin")
  static final class Spinning {
    @Node
    @Timeout("0.2s")
    String spin(String input) {
      long giveUp = System.nanoTime() + PATIENCE.toNanos();
      while (!Thread.currentThread().isInterrupted() && System.nanoTime() - giveUp < 0) {
        Thread.onSpinWait();
      }
      return input;
    }
  }

  private void assertTimesOutPromptly(Executor executor) {
    SpinningFlow flow = SpinningFlow.create(new Spinning(), engineOn(executor));
    long began = System.nanoTime();

    assertFailed(flow.run("late"), "spin", NodeTimeoutException.class);

    assertThat(Duration.ofNanos(System.nanoTime() - began)).isLessThan(PATIENCE.dividedBy(2));
    assertThat(Thread.interrupted()).as("the caller was interrupted").isFalse();
  }

  @Test
  void aSaturatedExecutorDoesNotDelayATimeout() {
    saturate();

    assertTimesOutPromptly(oneThread);
  }

  @Test
  void anExecutorThatRunsTasksInPlaceDoesNotDelayATimeout() {
    assertTimesOutPromptly(Runnable::run);
  }

  @Test
  void aTimeoutLeavesNoInterruptOnAPooledThread() {
    // The JDK's pools clear the flag between tasks, so it is read before they can.
    List<Boolean> flags = new CopyOnWriteArrayList<>();
    assertTimesOutPromptly(
        task ->
            oneThread.execute(
                () -> {
                  task.run();
                  flags.add(Thread.currentThread().isInterrupted());
                }));

    assertThat(oneThread.submit(Thread::interrupted)).succeedsWithin(PATIENCE).isEqualTo(false);
    assertThat(flags).containsOnly(false);
  }

  /** Occupies the executor's only thread until the case is over. */
  private void saturate() {
    oneThread.execute(
        () -> {
          while (!oneThread.isShutdown()) {
            LockSupport.park();
          }
        });
  }

  @Workflow(start = {"timed", "delayed"})
  static final class Tenanted {
    @Node(next = "ask")
    @Timeout("1m")
    String timed(String input) {
      return input + TENANT.get();
    }

    @Node(next = "ask")
    @Delay("1ms")
    String delayed() {
      return TENANT.get();
    }

    @Node(next = "after")
    @Join
    @Pause(response = String.class)
    String ask(@From("timed") String timed, @From("delayed") String delayed) {
      return timed + " " + delayed + " " + TENANT.get();
    }

    @Node
    @Timeout("1m")
    String after() {
      return TENANT.get();
    }
  }

  @Test
  void theCarrierTakesTheContextOfWhoeverStartsOrAnswersIntoNodes() {
    ContextCarrier carrier =
        () -> {
          String tenant = TENANT.get();
          return task -> () -> as(tenant, task);
        };
    EngineOptions options = EngineOptions.defaults().withExecutor(oneThread);
    TenantedFlow flow =
        TenantedFlow.create(new Tenanted(), realEngine(options.withContextCarrier(carrier)));

    as("acme", () -> flow.start("id", "for "));
    OpenPause pause = onlyPause(flow.await("id", PATIENCE));
    as("globex", () -> flow.startReply(pause.id(), "go"));

    assertThat(pause.question()).isEqualTo("for acme acme acme");
    assertThat(finished(flow, "id").result()).isEqualTo("globex");
    assertThat(oneThread.submit(TENANT::get)).succeedsWithin(PATIENCE).isEqualTo("nobody");
  }

  @Test
  void aCarrierThatThrowsStartsNothing() {
    ContextCarrier carrier =
        () -> {
          throw new IllegalStateException("no request");
        };
    TenantedFlow flow =
        TenantedFlow.create(
            new Tenanted(), realEngine(EngineOptions.defaults().withContextCarrier(carrier)));

    assertThatThrownBy(() -> flow.run("id", "for ")).hasMessage("no request");

    assertThat(flow.find("id")).isEmpty();
  }

  @Workflow(start = "ask")
  static final class Handover {
    @Node(next = "pay")
    @Timeout("1m")
    @Pause(response = Boolean.class)
    String ask() {
      return "pay?";
    }

    @Node
    String pay() {
      return Thread.currentThread().getName();
    }
  }

  @Test
  void aReplyThatComesBeforeTheStarterHasWokenRunsNothingOnItsThread() throws Exception {
    HandoverFlow flow = HandoverFlow.create(new Handover(), realEngine(EngineOptions.defaults()));
    BlockingQueue<Future<Run<String>>> replies = new LinkedBlockingQueue<>();
    HandoverFlow answered =
        flow.withListener(
            event -> {
              if (event instanceof RunEvent.Paused paused) {
                replies.add(oneThread.submit(() -> flow.replyToAsk(paused.pause().id(), true)));
              }
            });

    for (int round = 0; round < 100; round++) {
      assertThat(answered.run().status()).isEqualTo(Run.Status.PAUSED);
      assertThat(replies.take().get().result()).isEqualTo("user's");
    }
  }

  private static void as(String tenant, Runnable task) {
    String before = TENANT.get();
    TENANT.set(tenant);
    try {
      task.run();
    } finally {
      TENANT.set(before);
    }
  }
}
