package dev.sluice.samples.assistant;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.Run;
import dev.sluice.jdbc.JdbcEngine;
import dev.sluice.samples.model.Endpoint;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import dev.sluice.samples.support.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** Takes one turn of a chat and exits, so every turn is a restart. */
public final class AssistantSample {
  private static final String CHAT = "chat";

  private AssistantSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    Path file = Path.of(terminal.option("--chat").orElse("target/assistant.db")).toAbsolutePath();
    try (Endpoint endpoint = Endpoint.open(terminal, new AssistantScript());
        Engine engine = JdbcEngine.sqlite(file)) {
      engine.addListener(new StepPrinter(terminal));
      Toolbox toolbox = new Toolbox(new Shop(), Set.of("orderStatus"));
      AssistantFlow flow = AssistantFlow.create(new Assistant(endpoint.model(), toolbox), engine);

      // A known id gives the chat as the last process left it, perhaps in the middle of a turn.
      OpenPause turn = nextTurn(flow, flow.run(CHAT, "the boot shop"), terminal);
      String message = terminal.text("Where are 17 and 99? Please cancel 18.");
      terminal.say("You: " + message);
      nextTurn(flow, flow.replyToListen(turn.id(), message), terminal);
      terminal.say("Run this again with another message to go on. The chat is in " + file);
    }
  }

  /** Asks about risky calls until the assistant has answered, and shows that answer. */
  private static OpenPause nextTurn(AssistantFlow flow, Run<Void> run, Terminal terminal)
      throws IOException {
    while (run.status() == Run.Status.PAUSED) {
      OpenPause pause = run.pauses().get(0);
      if (!(pause.question() instanceof ToolExecutionRequest call)) {
        terminal.say("Assistant: " + pause.question());
        return pause;
      }
      run =
          flow.reply(
              pause.id(), terminal.confirm("Allow " + call.name() + " " + call.arguments() + "?"));
    }
    throw new UsageException("This chat is over: " + run + ". Start another with --chat=FILE.");
  }
}
