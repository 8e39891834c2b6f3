package dev.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Each;
import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Retry;
import dev.sluice.RunEvent;
import dev.sluice.Subflow;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Events;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** What a node learns and records through its {@link NodeContext}. */
abstract class ContextCases extends EngineCases {
  @Workflow(start = "pay")
  static final class Payment extends Probe {
    final List<String> keys = new CopyOnWriteArrayList<>();

    @Node
    @Retry(on = Outage.class, delay = "0ms")
    String pay(String order, NodeContext ctx) {
      keys.add(ctx.idempotencyKey());
      called("pay");
      return order + " visit " + ctx.visit() + " attempt " + ctx.attempt();
    }
  }

  @Test
  void theAttemptsOfOneVisitShareAKey() {
    Payment nodes = new Payment();
    nodes.failNext("pay", 2);
    Events events = listen();

    assertThat(PaymentFlow.create(nodes, engine()).run("tea").result())
        .isEqualTo("tea visit 1 attempt 3");
    assertThat(nodes.keys).hasSize(3).containsOnly(UUID.fromString(nodes.keys.get(0)).toString());
    assertThat(events.of(RunEvent.AttemptFailed.class))
        .extracting(RunEvent.AttemptFailed::attempt)
        .containsExactly(1, 2);
    assertThat(events.of(RunEvent.NodeSucceeded.class)).hasSize(1);
  }

  @Test
  void aResumedVisitKeepsItsKey() {
    Payment nodes = new Payment();
    nodes.failNext("pay", 4);
    PaymentFlow flow = PaymentFlow.create(nodes, engine());

    assertThat(flow.resume(flow.run("tea").id()).result()).isEqualTo("tea visit 1 attempt 2");
    assertThat(nodes.keys).hasSize(5).containsOnly(nodes.keys.get(0));
  }

  @Workflow(start = "split")
  static final class ManyKeys {
    final Payment payment = new Payment();

    @Node(next = "reserve")
    @Loop(max = 2, otherwise = "close")
    List<String> split(@Input String order, NodeContext ctx) {
      payment.keys.add(ctx.idempotencyKey());
      return List.of(order, order);
    }

    @Node(next = "charge")
    @Each
    String reserve(String order, NodeContext ctx) {
      payment.keys.add(ctx.idempotencyKey());
      return order;
    }

    @Node(next = "split")
    @Each
    @Subflow
    Payment charge() {
      return payment;
    }

    @Node
    void close() {}
  }

  @Test
  void everyOtherVisitItemChildAndRunHasAnotherKey() {
    ManyKeys nodes = new ManyKeys();
    ManyKeysFlow flow = ManyKeysFlow.create(nodes, engine());

    flow.run("1", "tea");
    flow.run("tea");
    flow.call("tea");
    flow.call("tea");
    PaymentFlow.create(nodes.payment, engine()).run("1", "tea");

    assertThat(nodes.payment.keys).hasSize(4 * 10 + 1).doesNotHaveDuplicates();
  }

  @Workflow(start = "book")
  static final class Booking extends Probe {
    @Node(next = "book")
    @Loop(max = 2, otherwise = "confirm")
    @Retry(on = Outage.class, delay = "0ms")
    String book(@Input String city, NodeContext ctx) {
      String out = ctx.step("flight", String.class, () -> called("out") + count("out"));
      String back = ctx.step("flight", String.class, () -> called("back") + count("back"));
      String hotel = ctx.step("hotel", String.class, () -> called("hotel") + count("hotel"));
      return String.join(" ", city, out, back, hotel);
    }

    @Node
    List<String> confirm(@History("book") List<String> trips) {
      return trips;
    }
  }

  @Test
  void aStepRunsOnceForEachVisitWhateverTheAttempts() {
    Booking nodes = new Booking();
    nodes.failNext("hotel", 2);

    assertThat(BookingFlow.create(nodes, engine()).run("Oslo").result())
        .containsExactly("Oslo out1 back1 hotel3", "Oslo out2 back2 hotel4");
  }

  @Test
  void aResumedVisitKeepsItsSteps() {
    Booking nodes = new Booking();
    nodes.failNext("hotel", 3);
    BookingFlow flow = BookingFlow.create(nodes, engine());

    assertThat(flow.resume(flow.run("Oslo").id()).result())
        .containsExactly("Oslo out1 back1 hotel4", "Oslo out2 back2 hotel5");
  }
}
