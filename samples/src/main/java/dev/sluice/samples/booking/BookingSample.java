package dev.sluice.samples.booking;

import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.sluice.Engine;
import dev.sluice.OpenPause;
import dev.sluice.Query;
import dev.sluice.langchain4j.WorkflowTool;
import dev.sluice.samples.model.Endpoint;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;
import java.util.Map;

/** Asks an agent for a table. Its argument is the number of guests. */
public final class BookingSample {
  interface Concierge {
    String chat(String message);
  }

  private BookingSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    int guests = terminal.number(12);
    try (Endpoint endpoint = Endpoint.open(terminal, new BookingScript(guests));
        Engine engine = Engine.inMemory()) {
      engine.addListener(new StepPrinter(terminal));
      BookingFlow flow = BookingFlow.create(new Booking(), engine);
      var tool = WorkflowTool.of(flow, "bookTable", "Books a table at the restaurant.");
      ToolExecutor executor =
          (request, memoryId) -> {
            terminal.say("The model calls " + request.name() + " " + request.arguments());
            String text = tool.execute(request).text();
            terminal.say("The model reads: " + text);
            return text;
          };
      Concierge concierge =
          AiServices.builder(Concierge.class)
              .chatModel(endpoint.model())
              .chatMemory(MessageWindowChatMemory.withMaxMessages(50))
              .tools(Map.of(tool.specification(), executor))
              .build();

      terminal.say(
          "Concierge: "
              + concierge.chat("I am Ada. A table for " + guests + " on 31 January 2030, please."));

      // The question reaches the manager through the engine, never through the model.
      for (OpenPause pause : engine.pauses(Query.all()).items()) {
        boolean approved = terminal.confirm("Manager, accept " + pause.question() + "?");
        String outcome = tool.describe(flow.replyToApprove(pause.id(), approved));
        terminal.say("Concierge: " + concierge.chat("The booking has ended with " + outcome));
      }
    }
  }
}
