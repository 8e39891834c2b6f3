package dev.sluice.samples.order;

import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;

/** Checks one order. Its argument is the quantity; {@code --stolen} pays with a stolen card. */
public final class OrderSample {
  private OrderSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    OrderCheck.Order order =
        new OrderCheck.Order("kettles", terminal.number(3), terminal.has("--stolen"));
    if (terminal.has(InConsole.FLAG)) {
      InConsole.run(terminal, engine -> OrderCheckFlow.create(new OrderCheck(), engine), order);
      return;
    }

    try (Engine engine = Engine.inMemory()) {
      engine.addListener(new StepPrinter(terminal));
      OrderCheckFlow flow = OrderCheckFlow.create(new OrderCheck(), engine);

      Run<String> run = flow.run(order);
      if (run.status() == Run.Status.PAUSED) {
        OpenPause pause = run.pauses().get(0);
        boolean yes = terminal.confirm(String.valueOf(pause.question()));
        run =
            flow.replyToApprove(
                pause.id(), new OrderCheck.Check(yes, yes ? "approved" : "declined"));
      }

      terminal.say("Result: " + run.result());
    }
  }
}
