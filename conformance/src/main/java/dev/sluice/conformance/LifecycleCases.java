package dev.sluice.conformance;

import static dev.sluice.Run.Status.CANCELLED;
import static dev.sluice.Run.Status.COMPLETED;
import static dev.sluice.Run.Status.FAILED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.PATIENCE;
import static dev.sluice.conformance.harness.Waits.settle;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.AtMostOnce;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.NodeTimeoutException;
import dev.sluice.OnError;
import dev.sluice.Retry;
import dev.sluice.Run;
import dev.sluice.RunEvent;
import dev.sluice.Timeout;
import dev.sluice.UnknownRunException;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Starting, finding, cancelling and resuming a run. */
abstract class LifecycleCases extends EngineCases {
  record Parcel(String address, List<String> contents) {}

  @Workflow(start = "pack")
  static final class Shipping extends Probe {
    @Node(next = "send")
    String pack(Parcel parcel) {
      called("pack");
      return parcel.address();
    }

    @Node
    @Timeout("1h")
    @Retry(on = Exception.class, attempts = 2, delay = "1m", jitter = 0)
    @OnError(
        on = {NodeTimeoutException.class, IllegalStateException.class},
        to = "apologise")
    String send(String address, NodeContext ctx) {
      ctx.onCancel(() -> called("hook"));
      return called("send") + " to " + address;
    }

    @Node
    String apologise() {
      return called("apologise");
    }
  }

  private static final Parcel PARCEL = new Parcel("Oslo", List.of("tea"));

  private final Shipping nodes = new Shipping();

  private ShippingFlow shipping() {
    return ShippingFlow.create(nodes, engine());
  }

  @Test
  void startReturnsAtOnceAndAwaitReturnsWhenTheRunStopsOrTheTimeIsUp() {
    nodes.hold("pack");
    ShippingFlow flow = shipping();

    Run<String> started = flow.start(PARCEL);

    assertThat(started.status()).isEqualTo(RUNNING);
    assertThat(started.startedAt()).isEqualTo(time().now());
    assertThat(flow.await(started.id(), Duration.ZERO).status()).isEqualTo(RUNNING);
    assertThat(flow.await(started.id(), ofMillis(20)).status()).isEqualTo(RUNNING);
    nodes.release("pack");
    assertThat(flow.await(started.id(), PATIENCE).result()).isEqualTo("send to Oslo");
    assertThat(flow.find(started.id()).orElseThrow().result()).isEqualTo("send to Oslo");
    assertThatIllegalStateException().isThrownBy(started::result);
  }

  @Test
  void aRunHasEitherAResultOrAFailure() {
    ShippingFlow flow = shipping();
    assertThatIllegalStateException().isThrownBy(flow.run(PARCEL)::failure);

    nodes.failNext("pack", 1);

    assertThatIllegalStateException()
        .isThrownBy(flow.run(PARCEL)::result)
        .withCauseInstanceOf(Outage.class);
  }

  @Test
  void anUnknownIdIsNotFoundAndCannotBeActedOn() {
    ShippingFlow flow = shipping();

    assertThat(flow.find("lost")).isEmpty();
    assertThatThrownBy(() -> flow.await("lost", PATIENCE)).isInstanceOf(UnknownRunException.class);
    assertThatThrownBy(() -> flow.cancel("lost")).isInstanceOf(UnknownRunException.class);
    assertThatThrownBy(() -> flow.resume("lost")).isInstanceOf(UnknownRunException.class);
  }

  @Test
  void aKnownIdGivesThatRunForAnEqualInputAndThrowsForAnother() {
    ShippingFlow flow = shipping();
    flow.run("id", PARCEL);
    Parcel equal = new Parcel("Oslo", List.of("tea"));
    Parcel another = new Parcel("Oslo", List.of("jam"));

    assertThat(flow.run("id", equal).result()).isEqualTo("send to Oslo");
    assertThat(flow.start("id", equal).status()).isEqualTo(COMPLETED);
    assertThatIllegalArgumentException().isThrownBy(() -> flow.run("id", another));
    assertThatIllegalArgumentException().isThrownBy(() -> flow.start("id", another));
    assertThat(nodes.calls()).containsExactly("pack", "send");
  }

  @Test
  void callersThatRaceWithOneIdShareOneRun() {
    ShippingFlow flow = shipping();
    for (int round = 1; round <= 10; round++) {
      String id = "id-" + round;
      Supplier<String> caller = () -> flow.run(id, PARCEL).result();

      assertThat(Race.between(Collections.nCopies(4, caller))).containsOnly("send to Oslo");
      assertThat(nodes.count("pack")).isEqualTo(round);
    }
  }

  @Test
  void anIdBelongsToOneWorkflow() {
    shipping().run("id", PARCEL);
    WireFlow other = WireFlow.create(new Wire(), engine());

    assertThat(other.find("id")).isEmpty();
    assertThat(other.run("id", "transfer").result()).isEqualTo("transfer");
  }

  @Test
  void aCancelDuringAnAttemptIsNeitherATimeoutNorRetriedNorHandled() {
    nodes.hold("send");
    ShippingFlow flow = shipping();
    Events events = listen();
    String id = flow.start(PARCEL).id();
    nodes.awaitCalls("send");

    assertThat(flow.cancel(id).status()).isEqualTo(CANCELLED);

    nodes.awaitInterrupt("send");
    nodes.awaitCalls("hook");
    assertStaysCancelled(flow, id, "pack", "send", "hook");
    assertThat(events.of(RunEvent.AttemptFailed.class)).isEmpty();
  }

  @Test
  void aCancelDuringAWaitStartsNoFurtherAttempt() {
    nodes.failNext("send", 1);
    ShippingFlow flow = shipping();
    Events events = listen();
    String id = flow.start(PARCEL).id();
    events.await(RunEvent.AttemptFailed.class, 1);

    assertThat(flow.cancel(id).status()).isEqualTo(CANCELLED);

    assertStaysCancelled(flow, id, "pack", "send");
  }

  @Test
  void aCallerThatWaitsForACancelledRunGetsItBackUninterrupted() {
    nodes.hold("pack");
    ShippingFlow flow = shipping();
    Supplier<Boolean> caller =
        () -> flow.run("id", PARCEL).status() == CANCELLED && !Thread.interrupted();
    Supplier<Boolean> canceller =
        () -> {
          nodes.awaitCalls("pack");
          boolean cancelled = flow.cancel("id").status() == CANCELLED;
          // The node may be on the caller's thread, which is never interrupted.
          nodes.release("pack");
          return cancelled;
        };

    assertThat(Race.between(List.of(caller, canceller))).containsExactly(true, true);
    assertStaysCancelled(flow, "id", "pack");
  }

  @Test
  void anInterruptedCallerLeavesTheRunGoingAndKeepsItsFlag() {
    nodes.hold("send");
    ShippingFlow flow = shipping();
    String id = flow.start(PARCEL).id();
    nodes.awaitCalls("send");

    Thread.currentThread().interrupt();
    Run<String> run = flow.await(id, PATIENCE);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(run.status()).isEqualTo(RUNNING);
    nodes.release("send");
    assertThat(finished(flow, id).result()).isEqualTo("send to Oslo");
  }

  @Test
  void aFinishedRunIsNeitherCancelledNorResumed() {
    ShippingFlow flow = shipping();
    String id = flow.run(PARCEL).id();

    assertThat(flow.cancel(id).result()).isEqualTo("send to Oslo");
    assertThatIllegalStateException().isThrownBy(() -> flow.resume(id));
  }

  @Test
  void resumingGivesTheFailedNodeItsAttemptsAfreshAndRepeatsNothingElse() {
    nodes.failNext("send", 3);
    ShippingFlow flow = shipping();
    String id = flow.start(PARCEL).id();
    time().advanceToTimer(ofMinutes(1));
    assertFailed(finished(flow, id), "send", Outage.class);

    CompletableFuture<Run<String>> resumed = CompletableFuture.supplyAsync(() -> flow.resume(id));
    time().advanceToTimer(ofMinutes(1));

    assertThat(resumed.join().result()).isEqualTo("send to Oslo");
    assertThat(nodes.calls()).containsExactly("pack", "send", "send", "send", "send");
  }

  @Workflow(start = "transfer")
  static final class Wire extends Probe {
    @Node(next = "confirm")
    @AtMostOnce
    String transfer(String name) {
      return called(name);
    }

    @Node
    String confirm(String transfer) {
      called("confirm");
      return transfer;
    }
  }

  @Test
  void anAtMostOnceNodeIsRepeatedOnlyWhenAsked() {
    Wire wire = new Wire();
    wire.failNext("transfer", 1);
    WireFlow flow = WireFlow.create(wire, engine());
    String id = flow.run("transfer").id();

    assertThatIllegalStateException()
        .isThrownBy(() -> flow.resume(id))
        .withMessageContaining("transfer");

    assertThat(status(flow, id)).isEqualTo(FAILED);
    assertThat(wire.count("transfer")).isEqualTo(1);
    assertThat(flow.resumeRepeating(id).result()).isEqualTo("transfer");
    assertThat(wire.count("transfer")).isEqualTo(2);
  }

  @Test
  void anAtMostOnceNodeThatFinishedDoesNotStandInTheWayOfResuming() {
    Wire wire = new Wire();
    wire.failNext("confirm", 1);
    WireFlow flow = WireFlow.create(wire, engine());

    assertThat(flow.resume(flow.run("transfer").id()).result()).isEqualTo("transfer");
    assertThat(wire.calls()).containsExactly("transfer", "confirm", "confirm");
  }

  @Test
  void aClosedEngineRefusesNewRuns() {
    ShippingFlow flow = shipping();

    engine().close();

    assertThatIllegalStateException().isThrownBy(() -> flow.run(PARCEL));
    assertThatIllegalStateException().isThrownBy(() -> flow.start(PARCEL));
    assertThat(nodes.calls()).isEmpty();
  }

  private void assertStaysCancelled(ShippingFlow flow, String id, String... calls) {
    time().advance(ofDays(1));
    settle();
    assertThat(status(flow, id)).isEqualTo(CANCELLED);
    assertThatIllegalStateException().isThrownBy(() -> flow.resume(id));
    assertThat(nodes.calls()).containsExactly(calls);
  }
}
