package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Each;
import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.Failure;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OpenPause;
import dev.sluice.Query;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.Timekeeper;
import dev.sluice.Timeout;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import dev.sluice.conformance.harness.SimulatedTimekeeper;
import dev.sluice.conformance.harness.Waits;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** What the in-memory engine keeps, and where it runs nodes. */
class InMemoryEngineTest extends EngineCases {
  InMemoryEngineTest() {
    runOn(Engine::inMemory);
  }

  @Workflow(start = "first")
  static final class Sequential {
    final List<Thread> threads = new CopyOnWriteArrayList<>();

    @Node(next = "second")
    String first(String input) {
      threads.add(Thread.currentThread());
      return input;
    }

    @Node
    @Retry(on = Outage.class, delay = "1ms")
    String second(String input, NodeContext ctx) {
      threads.add(Thread.currentThread());
      if (ctx.attempt() == 1) {
        throw new Outage("second", 1);
      }
      return input;
    }
  }

  @Test
  void sequentialNodesRunOnTheCallersThreadEvenAfterAWait() {
    Sequential nodes = new Sequential();

    SequentialFlow.create(nodes).call("a");
    SequentialFlow.create(nodes, realEngine(EngineOptions.defaults())).run("b");

    assertThat(nodes.threads).hasSize(6).containsOnly(Thread.currentThread());
  }

  @Test
  void callKeepsNothing() {
    assertThat(PlainFlow.create(new RetryCases.Plain(), engine()).call("a")).isEqualTo("a");

    assertThat(engine().runs(Query.all()).items()).isEmpty();
  }

  @Test
  void keepsEveryUnfinishedRunAndTheLatestFinishedOnes() {
    Engine engine = realEngine(EngineOptions.defaults().withFinishedRunsKept(2));
    TicketFlow flow = TicketFlow.create(new ListingCases.Ticket(), engine);
    List.of("a", "b", "c", "d", "e", "f").forEach(id -> flow.run(id, "help"));

    List.of("c", "b", "a").forEach(flow::cancel);

    assertThat(engine.runs(Query.all()).items())
        .extracting(Run::id)
        .containsExactly("f", "e", "d", "b", "a");
    assertThat(flow.find("c")).isEmpty();
  }

  @Test
  void keepsTenThousandFinishedRunsByDefault() {
    PlainFlow flow = PlainFlow.create(new RetryCases.Plain(), engine());

    for (int n = 0; n <= 10_000; n++) {
      flow.run("run " + n, "a");
    }

    assertThat(flow.find("run 0")).isEmpty();
    assertThat(flow.find("run 1")).isPresent();
  }

  @Test
  void closingCancelsUnfinishedRuns() {
    RetryCases.Plain nodes = new RetryCases.Plain();
    nodes.hold("a");
    PlainFlow.create(nodes, engine()).start("a");
    TicketFlow.create(new ListingCases.Ticket(), engine()).run("help");
    nodes.awaitCalls("a");

    engine().close();

    nodes.awaitInterrupt("a");
    assertThat(engine().runs(Query.all()).items())
        .extracting(Run::status)
        .containsExactly(CANCELLED, CANCELLED);
  }

  @Test
  void aReplyAfterTheDeadlineLosesHoweverLateTheTimerIs() {
    SimulatedTimekeeper time = new SimulatedTimekeeper();
    Timekeeper withLateAlarms =
        new Timekeeper() {
          @Override
          public Instant now() {
            return time.now();
          }

          @Override
          public Alarm schedule(Duration delay, Runnable task) {
            return time.schedule(delay.plusHours(1), task);
          }
        };
    Engine engine = realEngine(EngineOptions.defaults().withTimekeeper(withLateAlarms));
    ApprovalFlow flow = ApprovalFlow.create(new PauseCases.Approval(), engine);
    OpenPause pause = onlyPause(flow.run("ship"));
    time.advance(Duration.ofHours(48));

    assertClosed(flow, pause.id(), "yes");

    assertThat(finished(flow, pause.runId()).result()).isEqualTo("drop ship?");
  }

  @Test
  void aFinishedRunLeavesNoTimerSet() {
    SimulatedTimekeeper time = new SimulatedTimekeeper();
    Engine engine = realEngine(EngineOptions.defaults().withTimekeeper(time));
    ApprovalFlow approvals = ApprovalFlow.create(new PauseCases.Approval(), engine);
    PollingFlow polls = PollingFlow.create(new LoopCases.Polling(), engine);
    OpenPause pause = onlyPause(approvals.run("ship"));
    String polling = polls.start("job").id();
    until(() -> assertThat(time.pending()).hasSize(2));

    approvals.reply(pause.id(), "yes");
    polls.cancel(polling);
    ImpatientFlow.create(new TimeoutCases.Impatient(), engine).run("fetch");

    until(() -> assertThat(time.pending()).isEmpty());
  }

  @Workflow(start = "fetch")
  static final class Patching extends Probe {
    @Node
    @Each(fallback = "patch")
    @Timeout("10s")
    String fetch(String page) {
      return called(page);
    }

    String patch(String page, Failure failure) {
      return called("patch");
    }
  }

  @Test
  void aFallbackIsNotHeldToTheTimeoutOfItsNode() {
    Patching nodes = new Patching();
    nodes.failNext("a", 1);
    nodes.hold("patch");
    PatchingFlow flow = PatchingFlow.create(nodes, engine());
    String id = flow.start(List.of("a")).id();
    nodes.awaitCalls("patch");

    time().advance(Duration.ofMinutes(1));
    Waits.settle();
    nodes.release("patch");

    assertThat(finished(flow, id).result()).containsExactly("patch");
  }
}
