package dev.sluice.samples.refund;

import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.samples.support.LocalServer;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;

/** Runs one claim. Its argument is the amount; {@code --flow} takes the graph from the file. */
public final class RefundSample {
  private RefundSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    PaymentService service = new PaymentService();
    try (LocalServer server = new LocalServer(service::handle);
        Engine engine = Engine.inMemory()) {
      engine.addListener(new StepPrinter(terminal));
      Payments payments = new Payments(server.uri());
      Runner<Claim, Outcome> flow =
          terminal.has("--flow")
              ? RefundFromFileFlow.create(new RefundFromFile(payments), engine)
              : RefundFlow.create(new Refund(payments), engine);

      Run<Outcome> run = flow.run(new Claim("order 1042", terminal.number(250)));
      if (run.status() == Run.Status.PAUSED) {
        OpenPause pause = run.pauses().get(0);
        boolean approved = terminal.confirm(String.valueOf(pause.question()));
        run = flow.reply(pause.id(), new Decision(approved));
      }

      terminal.say("Result: " + run.result());
      terminal.say(service.summary());
    }
  }
}
