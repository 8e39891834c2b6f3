package dev.sluice.samples.codegen;

import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;
import java.util.List;

/** Runs the loop with a scripted model; with {@code --stubborn}, one that never learns. */
public final class CodegenSample {
  private static final List<String> DRAFTS =
      List.of(
          "class Mean { int of(int a, int b) { return (a + b) / 2.0 } }",
          "class Mean { int of(int a, int b) { return (a + b) / 2.0; } }",
          "class Mean { double of(int a, int b) { return (a + b) / 2.0; } }");

  private CodegenSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    CodeGeneration.Model model =
        (asked, errors) -> DRAFTS.get(terminal.has("--stubborn") ? 0 : errors.size());

    CodeGeneration nodes = new CodeGeneration(model);
    String task = "the mean of two ints";
    if (terminal.has(InConsole.FLAG)) {
      InConsole.run(terminal, engine -> CodeGenerationFlow.create(nodes, engine), task);
      return;
    }

    String code =
        CodeGenerationFlow.create(nodes).withListener(new StepPrinter(terminal)).call(task);

    terminal.say("Result: " + code);
  }
}
