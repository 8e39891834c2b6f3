package dev.sluice.samples.refund;

import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.LocalServer;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import dev.sluice.temporal.TemporalEngine;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.util.Optional;

/**
 * Runs one claim. Its argument is the amount; {@code --flow} takes the graph from the file, and
 * {@code --temporal=HOST:PORT} runs it on that Temporal server.
 */
public final class RefundSample {
  private RefundSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    Optional<String> temporal = terminal.option("--temporal");
    if (temporal.isEmpty()) {
      run(terminal, Engine.inMemory());
      return;
    }
    WorkflowServiceStubs service =
        WorkflowServiceStubs.newServiceStubs(
            WorkflowServiceStubsOptions.newBuilder().setTarget(temporal.get()).build());
    try {
      run(terminal, TemporalEngine.create(WorkflowClient.newInstance(service), "refunds"));
    } finally {
      service.shutdownNow();
    }
  }

  static void run(Terminal terminal, Engine engine) throws IOException {
    PaymentService service = new PaymentService();
    try (LocalServer server = new LocalServer(service::handle);
        engine) {
      engine.addListener(new StepPrinter(terminal));
      Payments payments = new Payments(server.uri());
      Runner<Claim, Outcome> flow =
          terminal.has("--flow")
              ? RefundFromFileFlow.create(new RefundFromFile(payments), engine)
              : RefundFlow.create(new Refund(payments), engine);

      Claim claim = new Claim("order 1042", terminal.number(250));
      if (terminal.has(InConsole.FLAG)) {
        InConsole.run(terminal, engine, flow, claim);
        return;
      }

      Run<Outcome> run = flow.run(claim);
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
