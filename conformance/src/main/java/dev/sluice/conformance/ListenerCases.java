package dev.sluice.conformance;

import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.OpenPause;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Route;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.RunListener;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** What listeners hear. */
abstract class ListenerCases extends EngineCases {
  @Workflow(start = "write")
  static final class Story extends Probe {
    @Node
    @Retry(on = Outage.class, attempts = 2, delay = "0ms")
    @Route(when = "short", to = "publish")
    @Route(when = Route.DEFAULT, to = "review")
    String write(String length, NodeContext ctx) {
      called("write");
      ctx.emit("once");
      ctx.emit("upon");
      called("emitted");
      return length;
    }

    @Node(next = "publish")
    @Pause(response = String.class)
    String review(String text) {
      return text + "?";
    }

    @Node
    String publish(String text) {
      return text + "!";
    }
  }

  private final Story nodes = new Story();

  private StoryFlow story() {
    return StoryFlow.create(nodes, engine());
  }

  @Test
  void everyEventOfARunComesInOrderBeforeTheCallerGoesOn() {
    nodes.failNext("write", 1);
    StoryFlow flow = story();
    Events events = listen();

    flow.reply(onlyPause(flow.run("id", "long")).id(), "fine");

    assertThat(events.outline())
        .containsExactly(
            "RunStarted",
            "NodeStarted write",
            "AttemptFailed write",
            "NodeStarted write",
            "Emitted write",
            "Emitted write",
            "NodeSucceeded write",
            "Routed write",
            "NodeStarted review",
            "Paused review",
            "NodeSucceeded review",
            "NodeStarted publish",
            "NodeSucceeded publish",
            "RunEnded");
    assertThat(events.of(RunEvent.class))
        .extracting(RunEvent::workflow, RunEvent::runId)
        .containsOnly(tuple(flow.graph().name(), "id"));
    assertThat(events.of(RunEvent.Emitted.class))
        .extracting(RunEvent.Emitted::value, RunEvent.Emitted::attempt)
        .containsExactly(tuple("once", 2), tuple("upon", 2));
    assertThat(events.of(RunEvent.NodeSucceeded.class))
        .extracting(RunEvent.NodeSucceeded::output)
        .containsExactly("long", "fine", "fine!");
  }

  @Test
  void aRoutedEventGivesTheLabelAndWhetherItTookTheDefault() {
    StoryFlow flow = story();
    Events events = listen();

    flow.run("short");
    flow.run("epic");

    assertThat(events.of(RunEvent.Routed.class))
        .extracting(RunEvent.Routed::label, RunEvent.Routed::to, RunEvent.Routed::byDefault)
        .containsExactly(
            tuple("short", List.of("publish"), false), tuple("epic", List.of("review"), true));
  }

  @Test
  void anEmittedValueIsHeardWhileItsNodeIsStillRunning() {
    nodes.hold("emitted");
    StoryFlow flow = story();
    Events events = listen();
    String id = flow.start("short").id();

    assertThat(events.await(RunEvent.Emitted.class, 2).value()).isEqualTo("upon");

    nodes.release("emitted");
    assertThat(finished(flow, id).result()).isEqualTo("short!");
  }

  @Test
  void aResumedRunIsHeardToEndTwice() {
    nodes.failNext("write", 2);
    StoryFlow flow = story();
    Events events = listen();

    flow.resume(flow.run("short").id());

    assertThat(events.outline())
        .containsSubsequence("RunStarted", "RunEnded", "RunResumed", "RunEnded");
    assertThat(events.of(RunEvent.RunEnded.class))
        .extracting(ended -> ended.run().status())
        .containsExactly(FAILED, COMPLETED);
  }

  @Test
  void withListenerHearsOnlyWhatIsDoneThroughItsRunner() {
    StoryFlow flow = story();
    Events asker = new Events();
    Events answerer = new Events();

    OpenPause pause = onlyPause(flow.withListener(asker).run("long"));
    flow.run("short");
    flow.withListener(answerer).reply(pause.id(), "fine");

    assertThat(asker.outline()).startsWith("RunStarted").endsWith("Paused review");
    assertThat(answerer.outline())
        .containsExactly(
            "NodeSucceeded review", "NodeStarted publish", "NodeSucceeded publish", "RunEnded");
  }

  @Test
  void aListenerThatThrowsChangesNothingForTheRunOrOtherListeners() {
    Events events = new Events();
    RunListener broken =
        event -> {
          if (event instanceof RunEvent.Routed) {
            throw new IllegalStateException("thrown on purpose by a test's listener");
          }
        };

    Run<String> run = story().withListener(broken).withListener(events).run("short");

    assertThat(run.result()).isEqualTo("short!");
    assertThat(events.outline()).contains("Routed write").endsWith("RunEnded");
  }

  @Test
  void aListenerMayAnswerThePauseThatItHearsOf() {
    StoryFlow flow = story();
    engine()
        .addListener(
            event -> {
              if (event instanceof RunEvent.Paused paused) {
                flow.startReply(paused.pause().id(), "heard");
              }
            });

    assertThat(finished(flow, flow.start("long").id()).result()).isEqualTo("heard!");
  }

  @Test
  void theEventsOfParallelWorkComeOneAtATime() {
    AtomicInteger inside = new AtomicInteger();
    List<Integer> company = new CopyOnWriteArrayList<>();
    RunListener slow =
        event -> {
          company.add(inside.getAndIncrement());
          LockSupport.parkNanos(100_000);
          inside.decrementAndGet();
        };

    MappingFlow.create(new EachCases.Mapping(), engine())
        .withListener(slow)
        .run(Collections.nCopies(50, "a"));

    assertThat(company).hasSizeGreaterThan(100).containsOnly(0);
  }
}
