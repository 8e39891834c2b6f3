package dev.sluice.samples.refund;

import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.Query;
import dev.sluice.Run;
import dev.sluice.Runner;
import dev.sluice.jdbc.JdbcEngine;
import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.LocalServer;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import dev.sluice.temporal.TemporalEngine;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Runs one claim. Its argument is the amount; {@code --flow} takes the graph from the file, and
 * {@code --temporal=HOST:PORT} runs it on that Temporal server. With {@code --stored=FILE} it exits
 * at the approval, which the next process gives.
 */
public final class RefundSample {
  private RefundSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    Optional<String> temporal = terminal.option("--temporal");
    if (temporal.isEmpty()) {
      run(
          terminal,
          terminal
              .option("--stored")
              .<Engine>map(file -> JdbcEngine.sqlite(Path.of(file)))
              .orElseGet(Engine::inMemory));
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

      Optional<String> file = terminal.option("--stored");
      List<OpenPause> leftOpen =
          file.isEmpty()
              ? List.of()
              : engine.pauses(Query.all().withWorkflow(flow.graph().name())).items();
      Run<Outcome> run =
          leftOpen.isEmpty() ? flow.run(claim) : answer(leftOpen.get(0), flow, terminal);
      if (run.status() == Run.Status.PAUSED) {
        if (file.isPresent()) {
          terminal.say("The claim waits in " + file.get() + ". Run this again to decide on it.");
          return;
        }
        run = answer(run.pauses().get(0), flow, terminal);
      }

      terminal.say("Result: " + run.result());
      terminal.say(service.summary());
    }
  }

  private static Run<Outcome> answer(
      OpenPause pause, Runner<Claim, Outcome> flow, Terminal terminal) throws IOException {
    return flow.reply(pause.id(), new Decision(terminal.confirm(String.valueOf(pause.question()))));
  }
}
