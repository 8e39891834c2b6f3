package dev.sluice.conformance;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Delay;
import dev.sluice.From;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.LoopLimitException;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Loop bounds, and delays between rounds. */
abstract class LoopCases extends EngineCases {
  record Verdict(boolean valid, String error) {}

  @Workflow(start = "generate")
  static final class Repair extends Probe {
    @Node(next = "validate")
    @Loop(max = 3, otherwise = "giveUp")
    int generate(NodeContext ctx) {
      called("generate");
      return ctx.visit();
    }

    @Node(routeOn = "valid")
    @Route(when = "true", to = "publish")
    @Route(when = Route.DEFAULT, to = "generate")
    Verdict validate(int round, @Input int passingRound) {
      called("validate");
      return new Verdict(round == passingRound, "error " + round);
    }

    @Node
    String publish(@From("generate") int round) {
      return called("publish") + " " + round;
    }

    @Node
    String giveUp(Verdict last, @History("validate") List<Verdict> all) {
      called("giveUp");
      return last.error() + " of " + all.stream().map(Verdict::error).toList();
    }
  }

  @Test
  void theValueThatWouldExceedTheBoundGoesToOtherwise() {
    Repair nodes = new Repair();

    assertThat(RepairFlow.create(nodes, engine()).run(4).result())
        .isEqualTo("error 3 of [error 1, error 2, error 3]");
    assertThat(nodes.calls()).hasSize(7);
  }

  @Test
  void passingInTheLastRoundTakesTheSuccessRoute() {
    assertThat(RepairFlow.create(new Repair(), engine()).run(3).result()).isEqualTo("publish 3");
  }

  @Test
  void everyRunHasItsOwnCount() {
    Repair nodes = new Repair();
    RepairFlow flow = RepairFlow.create(nodes, engine());
    flow.run(4);

    assertThat(flow.run(3).result()).isEqualTo("publish 3");
    assertThat(nodes.count("generate")).isEqualTo(6);
  }

  @Workflow(start = "chat")
  static final class Turns extends Probe {
    @Node(next = "tool")
    @Loop(max = 3, per = Loop.RUN, otherwise = Route.END)
    void chat(@Input String user) {
      called(user);
    }

    @Node(next = "tool")
    @Loop(max = 5, per = "chat", otherwise = "chat")
    void tool() {
      called(".");
    }
  }

  @Test
  void anInnerCountStartsAfreshWheneverItsPerNodeRuns() {
    Turns nodes = new Turns();

    assertThat(TurnsFlow.create(nodes, engine()).run("?").status()).isEqualTo(COMPLETED);
    assertThat(String.join("", nodes.calls())).isEqualTo("?.....?.....?.....");
  }

  record Tally(int left, long sum) {
    boolean done() {
      return left == 0;
    }
  }

  @Workflow(start = "add")
  static final class Countdown {
    @Node(routeOn = "done")
    @Loop(max = 1_000_000)
    @Route(when = "true", to = Route.END)
    @Route(when = Route.DEFAULT, to = "add")
    Tally add(Tally tally) {
      return new Tally(tally.left() - 1, tally.sum() + tally.left());
    }
  }

  @Test
  void aVeryLongLoopDoesNotOverflowTheStack() {
    int rounds = harness().scaled(1_000_000);

    Run<Tally> run = CountdownFlow.create(new Countdown(), engine()).run(new Tally(rounds, 0));

    assertThat(run.result().sum()).isEqualTo(rounds * (rounds + 1L) / 2);
  }

  @Workflow(start = "poll")
  static final class Insisting extends Probe {
    @Node(routeOn = "done")
    @Loop(max = 2)
    @Retry(on = Outage.class, attempts = 5, delay = "0ms")
    @Route(when = "true", to = Route.END)
    @Route(when = Route.DEFAULT, to = "poll")
    Tally poll(Tally tally) {
      called("poll");
      return new Tally(tally.left() - 1, tally.sum() + 1);
    }
  }

  @Test
  void aBoundWithoutOtherwiseFailsTheRunAndResumingGrantsItAfresh() {
    Insisting nodes = new Insisting();
    InsistingFlow flow = InsistingFlow.create(nodes, engine());
    Events events = listen();

    Run<Tally> run = flow.run(new Tally(4, 0));

    assertFailed(run, "poll", LoopLimitException.class);
    assertThat(nodes.count("poll")).isEqualTo(2);
    assertThat(events.await(RunEvent.LoopLimitReached.class, 1).max()).isEqualTo(2);
    assertThat(flow.resume(run.id()).result()).isEqualTo(new Tally(0, 4));
  }

  @Test
  void retryAttemptsAreNotVisits() {
    Insisting nodes = new Insisting();
    nodes.failNext("poll", 3);

    assertThat(InsistingFlow.create(nodes, engine()).run(new Tally(2, 0)).result())
        .isEqualTo(new Tally(0, 2));
    assertThat(nodes.count("poll")).isEqualTo(5);
  }

  @Workflow(start = "poll")
  static final class Polling extends Probe {
    @Node(next = "poll")
    @Delay("5m")
    @Loop(max = 2, otherwise = "report")
    String poll(@Input String job) {
      return called(job);
    }

    @Node
    String report(String job) {
      return job + " is late";
    }
  }

  @Test
  void aDelayComesBeforeEveryVisitButNotBeforeOtherwise() {
    Polling nodes = new Polling();
    PollingFlow flow = PollingFlow.create(nodes, engine());
    Events events = listen();
    String id = flow.start("job").id();

    for (int visit = 1; visit <= 2; visit++) {
      assertThat(events.await(RunEvent.Delayed.class, visit).delay()).isEqualTo(ofMinutes(5));
      settle();
      assertThat(nodes.count("job")).isEqualTo(visit - 1);
      assertThat(status(flow, id)).isEqualTo(RUNNING);
      time().advanceToTimer(ofMinutes(5));
    }

    assertThat(finished(flow, id).result()).isEqualTo("job is late");
    assertThat(flow.graph().budget().waiting()).isEqualTo(ofMinutes(10));
  }

  @Test
  void runWaitsThroughDelays() {
    PollingFlow flow = PollingFlow.create(new Polling(), engine());
    CompletableFuture<Run<String>> run = CompletableFuture.supplyAsync(() -> flow.run("job"));

    time().advanceToTimer(ofMinutes(5));
    time().advanceToTimer(ofMinutes(5));

    assertThat(run.join().result()).isEqualTo("job is late");
  }
}
