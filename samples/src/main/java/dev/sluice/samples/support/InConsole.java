package dev.sluice.samples.support;

import dev.sluice.Engine;
import dev.sluice.Runner;
import dev.sluice.console.WebConsole;
import java.io.IOException;
import java.util.function.Function;

/** Runs a sample in the web console, where its pauses are answered and more runs can be started. */
public final class InConsole {
  /** The argument that asks for it. */
  public static final String FLAG = "--console";

  private InConsole() {}

  /** Creates the workflow on an in-memory engine, and serves that. */
  public static <I> void run(Terminal terminal, Function<Engine, Runner<I, ?>> workflow, I input)
      throws IOException {
    try (Engine engine = Engine.inMemory()) {
      engine.addListener(new StepPrinter(terminal));
      run(terminal, engine, workflow.apply(engine), input);
    }
  }

  /** Starts one run, prints the link, and serves until Enter is pressed. */
  public static <I> void run(Terminal terminal, Engine engine, Runner<I, ?> flow, I input)
      throws IOException {
    try (WebConsole console = WebConsole.start(engine, 0)) {
      flow.run(input);
      terminal.ask("Open " + console.uri() + "#/runs and press Enter here when you are done.");
    }
  }
}
