package dev.sluice.jdbc;

import dev.sluice.AtMostOnce;
import dev.sluice.Input;
import dev.sluice.Node;
import dev.sluice.NodeContext;
import dev.sluice.Pause;
import dev.sluice.Retry;
import dev.sluice.Workflow;
import dev.sluice.conformance.harness.Outage;
import dev.sluice.conformance.harness.Probe;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;

/** A chain with a step, a retry, a node that must not be repeated, and a pause that expires. */
@Workflow(start = "reserve")
final class Order extends Probe {
  static final String NAME = Order.class.getName();

  /** The idempotency key and the attempt of each call of {@link #charge}. */
  final Queue<String> charges = new ConcurrentLinkedQueue<>();

  private final BiConsumer<String, NodeContext> onCall;

  Order() {
    this((name, ctx) -> {});
  }

  Order(BiConsumer<String, NodeContext> onCall) {
    this.onCall = onCall;
  }

  @Node(next = "charge")
  String reserve(String item, NodeContext ctx) {
    call("reserve", ctx);
    return item;
  }

  @Node(next = "mail")
  @Retry(on = Outage.class, attempts = 3, delay = "1h", maxDelay = "1d", jitter = 0)
  String charge(String item, NodeContext ctx) {
    int price = ctx.step("quote", int.class, () -> call("quote", ctx).length());
    charges.add(ctx.idempotencyKey() + " " + ctx.attempt());
    call("charge", ctx);
    return item + " for $" + price;
  }

  @Node(next = "approve")
  @AtMostOnce
  String mail(String sale, NodeContext ctx) {
    call("mail", ctx);
    return sale;
  }

  @Node(next = "ship")
  @Pause(response = String.class, expires = "48h", onExpiry = "lapse")
  String approve(String sale, NodeContext ctx) {
    call("approve", ctx);
    return sale + "?";
  }

  @Node
  String ship(String reply, @Input String item, NodeContext ctx) {
    call("ship", ctx);
    return item + ": " + reply;
  }

  @Node
  String lapse(String question, NodeContext ctx) {
    call("lapse", ctx);
    return "nobody answered " + question;
  }

  private String call(String name, NodeContext ctx) {
    onCall.accept(name, ctx);
    return called(name);
  }
}
