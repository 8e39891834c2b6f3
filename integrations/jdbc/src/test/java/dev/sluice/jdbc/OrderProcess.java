package dev.sluice.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofSeconds;

import dev.sluice.NodeContext;
import dev.sluice.RunEvent;
import dev.sluice.StorageException;
import dev.sluice.Timekeeper;
import dev.sluice.conformance.harness.SimulatedTimekeeper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs {@link Order} as its input says, on a clock that stands still, and prints every call and
 * event.
 */
final class OrderProcess {
  static final Duration LEASE = ofSeconds(1);
  static final int MAX_CRASHES = 3;

  private final SimulatedTimekeeper time = new SimulatedTimekeeper();
  private final Order nodes = new Order(this::onCall);
  private final JdbcEngine engine;
  private final OrderFlow flow;
  private volatile String deadly = "";

  private OrderProcess(TestDatabase database) {
    engine = database.open(options(time).withRecoveryDeferred());
    engine.addListener(
        event ->
            System.out.println(
                event.getClass().getSimpleName()
                    + (event instanceof RunEvent.AtNode at ? " " + at.node() : "")));
    flow = OrderFlow.create(nodes, engine);
  }

  static JdbcOptions options(Timekeeper time) {
    return TestDatabase.on(time).withLease(LEASE).withMaxCrashes(MAX_CRASHES);
  }

  public static void main(String[] arguments) {
    OrderProcess process = new OrderProcess(new TestDatabase(arguments[0]));
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .forEach(line -> process.obey(line.split(" ", -1)));
  }

  private void obey(String[] words) {
    try {
      switch (words[0]) {
        case "hold" -> nodes.hold(words[1]);
        case "release" -> nodes.release(words[1]);
        case "fail" -> nodes.failNext(words[1], Integer.parseInt(words[2]));
        case "skip" -> time.advanceToTimer(Duration.parse(words[1]));
        case "deadly" -> deadly = words[1];
        case "recover" -> engine.startRecovery();
        case "start" -> flow.start(words[1], "tea");
        case "answer" ->
            flow.startReply(flow.find(words[1]).orElseThrow().pauses().get(0).id(), "yes");
        default -> throw new IllegalArgumentException(words[0]);
      }
      System.out.println("did " + String.join(" ", words));
    } catch (StorageException e) {
      System.out.println("refused " + e.getMessage());
    }
  }

  private void onCall(String name, NodeContext ctx) {
    System.out.println(
        String.join(
            " ", "call", ctx.runId(), name, ctx.idempotencyKey(), Integer.toString(ctx.attempt())));
    if (name.equals("ship") && !deadly.isEmpty()) {
      // Other runs take longer, so that they are cut off too unless the engine keeps them apart.
      boolean kills = ctx.runId().equals(deadly);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(kills ? 200 : 600));
      if (kills) {
        Runtime.getRuntime().halt(1);
      }
    }
  }
}
