package dev.sluice.samples.coordinator;

import dev.sluice.samples.model.Endpoint;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;

/** Answers one question from a customer, which is its argument. */
public final class CoordinatorSample {
  private CoordinatorSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    try (Endpoint endpoint = Endpoint.open(terminal, new CoordinatorScript())) {
      CoordinatorFlow flow =
          CoordinatorFlow.create(new Coordinator(endpoint.model()))
              .withListener(new StepPrinter(terminal));
      terminal.say("Result: " + flow.call(terminal.text("Can I return my boots?")));
    }
  }
}
