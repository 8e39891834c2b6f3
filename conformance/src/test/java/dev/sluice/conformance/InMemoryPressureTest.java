package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.CancelOthers;
import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.EngineBusyException;
import dev.sluice.EngineOptions;
import dev.sluice.Failure;
import dev.sluice.Node;
import dev.sluice.NodeTimeoutException;
import dev.sluice.Pause;
import dev.sluice.PauseClosedException;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.RetryCases.Plain;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.conformance.harness.Waits;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Too much work, listeners that block, and everything that can end a pause at once. */
class InMemoryPressureTest extends EngineCases {
  InMemoryPressureTest() {
    runOn(Engine::inMemory);
  }

  private Engine limitedTo(int nodes, Duration wait) {
    return realEngine(EngineOptions.defaults().withMaxNodesAtWork(nodes, wait));
  }

  @Test
  void aFullEngineRefusesNewRunsAndTakesThemAgainOnceItHasRoom() {
    Plain nodes = new Plain();
    nodes.hold("a", "b");
    PlainFlow flow = PlainFlow.create(nodes, limitedTo(2, Duration.ZERO));
    flow.start("a", "a");
    flow.start("b", "b");

    assertThatThrownBy(() -> flow.start("c", "c")).isInstanceOf(EngineBusyException.class);
    assertThatThrownBy(() -> flow.call("c")).isInstanceOf(EngineBusyException.class);
    assertThat(flow.find("c")).isEmpty();
    assertThat(flow.start("a", "a").id()).isEqualTo("a");

    nodes.release("a");
    finished(flow, "a");
    assertThat(flow.run("c", "c").result()).isEqualTo("c");
  }

  @Test
  void aBurstOfStartsIsSlowedToWhatTheEngineCanRun() {
    Plain nodes = new Plain();
    PlainFlow flow = PlainFlow.create(nodes, limitedTo(3, PATIENCE));
    nodes.hold("job");
    List<String> ids = new CopyOnWriteArrayList<>();
    CompletableFuture<Void> burst =
        CompletableFuture.runAsync(
            () -> IntStream.range(0, 50).forEach(n -> ids.add(flow.start("job").id())),
            task -> new Thread(task).start());
    nodes.awaitCount("job", 3);
    Waits.settle();

    nodes.release("job");
    burst.join();

    assertThat(ids)
        .hasSize(50)
        .allSatisfy(id -> assertThat(finished(flow, id).result()).isEqualTo("job"));
    assertThat(nodes.peak()).isEqualTo(3);
  }

  @Test
  void aCancelledNodeThatKeepsItsThreadCountsUntilItReturns() {
    Plain nodes = new Plain();
    nodes.holdThroughInterrupts("stuck");
    PlainFlow flow = PlainFlow.create(nodes, limitedTo(1, Duration.ZERO));
    String id = flow.start("stuck").id();
    nodes.awaitCalls("stuck");
    flow.cancel(id);

    assertThatThrownBy(() -> flow.call("next")).isInstanceOf(EngineBusyException.class);
    nodes.release("stuck");
    until(() -> assertThatNoException().isThrownBy(() -> flow.call("next")));
  }

  @Workflow(start = "fetch")
  static final class Forgotten {
    @Node
    @Timeout("1ms")
    CompletionStage<String> fetch() {
      return new CompletableFuture<>();
    }
  }

  @Test
  void stagesThatNeverCompleteDoNotFillTheEngine() {
    ForgottenFlow flow = ForgottenFlow.create(new Forgotten(), limitedTo(1, Duration.ZERO));

    for (int run = 0; run < 20; run++) {
      assertFailed(flow.run(), "fetch", NodeTimeoutException.class);
    }
  }

  @Test
  void aListenerThatBlocksHoldsUpItsOwnRunAndNothingElse() throws InterruptedException {
    PlainFlow flow = PlainFlow.create(new Plain(), engine());
    Semaphore blocked = new Semaphore(0);
    Semaphore released = new Semaphore(0);
    engine()
        .addListener(
            event -> {
              if (event instanceof RunEvent.NodeSucceeded && event.runId().equals("slow")) {
                blocked.release();
                released.acquireUninterruptibly();
              }
            });
    flow.start("slow", "slow");
    blocked.acquire();

    assertThat(flow.run("other").result()).isEqualTo("other");
    assertThat(flow.find("slow")).isPresent();
    assertThat(engine().runs(Query.all()).items()).hasSize(2);

    released.release();
    assertThat(finished(flow, "slow").result()).isEqualTo("slow");
  }

  @Test
  void runsThatEndTogetherCanCancelEachOtherFromAListener() {
    PlainFlow flow = PlainFlow.create(new Plain(), engine());
    Phaser bothEnded = new Phaser(2);
    List<Run.Status> others = new CopyOnWriteArrayList<>();
    engine()
        .addListener(
            event -> {
              if (event instanceof RunEvent.RunEnded) {
                bothEnded.arriveAndAwaitAdvance();
                others.add(flow.cancel(event.runId().equals("a") ? "b" : "a").status());
              }
            });

    flow.start("a", "a");
    flow.start("b", "b");

    until(() -> assertThat(others).containsExactly(Run.Status.COMPLETED, Run.Status.COMPLETED));
  }

  @Test
  void aPageHoldsOnlyTheStatusAskedForWhileRunsChange() {
    Plain nodes = new Plain();
    nodes.failNext("flaky", 5_000);
    PlainFlow flow = PlainFlow.create(nodes, engine());
    flow.run("id", "flaky");
    CompletableFuture<Void> resuming =
        CompletableFuture.runAsync(
            () -> IntStream.range(0, 5_000).forEach(n -> flow.resume("id")),
            task -> new Thread(task).start());

    do {
      assertThat(engine().runs(Query.all().withStatus(Run.Status.FAILED)).items())
          .allMatch(run -> run.status() == Run.Status.FAILED);
    } while (!resuming.isDone());
    resuming.join();
  }

  @Workflow(start = {"quick", "stubborn"})
  static final class Contest extends Probe {
    Runnable meanwhile = () -> {};

    @Node(next = "win")
    void quick() {
      awaitCalls("stubborn");
    }

    @Node(next = "win")
    void stubborn() {
      called("stubborn");
    }

    @Node
    @CancelOthers
    void win() {
      release("stubborn");
      meanwhile.run();
    }
  }

  @Test
  void aCancelledNodeGivesBackItsThreadWhileTheWinnerRunsOnTheCaller() {
    Contest nodes = new Contest();
    nodes.holdThroughInterrupts("stubborn");
    Engine engine = limitedTo(1, PATIENCE);
    nodes.meanwhile = () -> PlainFlow.create(new Plain(), engine).call("needs room");

    assertThatNoException().isThrownBy(ContestFlow.create(nodes, engine)::call);
  }

  @Workflow(start = "fail")
  static final class Speechless {
    @Node
    void fail() {
      throw new IllegalStateException() {
        private static final long serialVersionUID = 1L;

        @Override
        public String getMessage() {
          return "failed: " + this;
        }
      };
    }
  }

  @Test
  void anExceptionThatCannotGiveItsMessageFailsTheRunAllTheSame() {
    SpeechlessFlow flow = SpeechlessFlow.create(new Speechless(), engine());

    assertThat(finished(flow, flow.start().id()).failure().stackTrace())
        .contains("getMessage threw");
  }

  @Workflow(start = "ask")
  static final class Ballot {
    @Node
    @Each(fallback = "abstain")
    @Pause(response = Integer.class, expires = "1h")
    int ask(int voter) {
      return voter;
    }

    int abstain(int voter, Failure expiry) {
      return 0;
    }
  }

  @Test
  void timersThatRingWhileTheRunIsHeldUpDoNotTakeAThreadEach() throws InterruptedException {
    Semaphore blocked = new Semaphore(0);
    CompletableFuture<Boolean> released = new CompletableFuture<>();
    BallotFlow flow = BallotFlow.create(new Ballot(), engine());
    String id = flow.run(IntStream.range(0, 500).boxed().toList()).id();
    engine()
        .addListener(
            event -> {
              blocked.release();
              released.join();
            });

    time().advance(Duration.ofHours(1));
    blocked.acquire();
    Waits.settle();
    long waiting =
        Thread.getAllStackTraces().values().stream()
            .filter(
                stack ->
                    Stream.of(stack).anyMatch(frame -> frame.getClassName().endsWith(".RunLock")))
            .count();
    released.complete(true);

    assertThat(waiting).isLessThanOrEqualTo(2);
    assertThat(finished(flow, id).result()).hasSize(500).containsOnly(0);
  }

  @Workflow(start = "ask")
  static final class Offer extends Probe {
    @Node(next = "accept")
    @Pause(response = String.class, expires = "1ms", onExpiry = "lapse")
    String ask() {
      return "now?";
    }

    @Node
    String accept(String reply) {
      return called(reply);
    }

    @Node
    String lapse() {
      return called("lapsed");
    }
  }

  @Test
  void ofTwoRepliesAnExpiryACancelAndACloseAtMostOneMovesTheRun() throws Exception {
    ExecutorService racers = Executors.newCachedThreadPool();
    Random delays = new Random(9);
    try {
      for (int round = 0; round < 500; round++) {
        race(racers, delays);
      }
    } finally {
      racers.shutdown();
    }
  }

  private void race(ExecutorService racers, Random delays) throws Exception {
    Offer nodes = new Offer();
    Engine engine = Engine.inMemory();
    List<RunEvent> events = new CopyOnWriteArrayList<>();
    engine.addListener(events::add);
    OfferFlow flow = OfferFlow.create(nodes, engine);
    String id = flow.run().id();
    String pause =
        events.stream()
            .filter(RunEvent.Paused.class::isInstance)
            .map(event -> ((RunEvent.Paused) event).pause().id())
            .findFirst()
            .orElseThrow();
    List<String> winners = new CopyOnWriteArrayList<>();
    Stream<Runnable> moves =
        Stream.of(
            () -> reply(flow, pause, "one", winners),
            () -> reply(flow, pause, "two", winners),
            () -> flow.cancel(id),
            engine::close);

    for (Future<Object> move :
        racers.invokeAll(moves.map(move -> after(delays.nextInt(1_500_000), move)).toList())) {
      move.get();
    }

    Run<String> run = flow.await(id, PATIENCE);
    events.stream()
        .filter(RunEvent.PauseExpired.class::isInstance)
        .forEach(event -> winners.add("lapsed"));
    assertThat(winners).hasSizeLessThanOrEqualTo(1).containsAll(nodes.calls());
    assertThat(run.status()).isIn(COMPLETED, CANCELLED);
    assertThat(run.pauses()).isEmpty();
    assertThat(events)
        .filteredOn(RunEvent.RunEnded.class::isInstance)
        .containsExactly(events.get(events.size() - 1));
    if (run.status() == COMPLETED) {
      assertThat(winners).containsExactly(run.result());
    }
  }

  private static void reply(OfferFlow flow, String pause, String reply, List<String> winners) {
    try {
      flow.reply(pause, reply);
      winners.add(reply);
    } catch (PauseClosedException | IllegalStateException lost) {
      assertThat(lost).hasMessageMatching(".*(no open pause|engine is closed).*");
    }
  }

  private static Callable<Object> after(int nanos, Runnable move) {
    return Executors.callable(
        () -> {
          LockSupport.parkNanos(nanos);
          move.run();
        });
  }
}
