package dev.sluice.samples.coordinator;

import dev.sluice.samples.model.Endpoint;
import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;

/** Answers one question from a customer, which is its argument. */
public final class CoordinatorSample {
  private CoordinatorSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    try (Endpoint endpoint = Endpoint.open(terminal, new CoordinatorScript())) {
      Coordinator nodes = new Coordinator(endpoint.model());
      String question = terminal.text("Can I return my boots?");
      if (terminal.has(InConsole.FLAG)) {
        InConsole.run(terminal, engine -> CoordinatorFlow.create(nodes, engine), question);
        return;
      }

      CoordinatorFlow flow = CoordinatorFlow.create(nodes).withListener(new StepPrinter(terminal));
      terminal.say("Result: " + flow.call(question));
    }
  }
}
