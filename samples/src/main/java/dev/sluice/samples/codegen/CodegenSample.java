package dev.sluice.samples.codegen;

import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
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
  public static void run(Terminal terminal) {
    CodeGeneration.Model model =
        (task, errors) -> DRAFTS.get(terminal.has("--stubborn") ? 0 : errors.size());

    String code =
        CodeGenerationFlow.create(new CodeGeneration(model))
            .withListener(new StepPrinter(terminal))
            .call("the mean of two ints");

    terminal.say("Result: " + code);
  }
}
