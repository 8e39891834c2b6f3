package dev.sluice.samples.tone;

import dev.sluice.Engine;
import dev.sluice.InvalidReplyException;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;

/** Checks the message in its arguments, or one that three rounds cannot save. */
public final class ToneSample {
  private static final String RUDE =
      "Obviously you broke the settings. That is your fault, so stop complaining.";

  private ToneSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    if (terminal.has(InConsole.FLAG)) {
      InConsole.run(
          terminal, engine -> ToneCheckFlow.create(new ToneCheck(), engine), terminal.text(RUDE));
      return;
    }

    try (Engine engine = Engine.inMemory()) {
      engine.addListener(new StepPrinter(terminal));
      ToneCheckFlow flow = ToneCheckFlow.create(new ToneCheck(), engine);

      Run<String> run = flow.run(terminal.text(RUDE));
      while (run.status() == Run.Status.PAUSED) {
        OpenPause pause = run.pauses().get(0);
        String reworded = terminal.ask(String.valueOf(pause.question()));
        try {
          run = flow.replyToHandOver(pause.id(), new ToneCheck.Draft(reworded));
        } catch (InvalidReplyException e) {
          terminal.say("Refused: " + e.reason());
        }
      }

      terminal.say("Result: " + run.result());
    }
  }
}
