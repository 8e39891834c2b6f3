package dev.sluice.samples.research;

import dev.sluice.samples.support.InConsole;
import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;
import java.io.IOException;

/** Writes a report from a small library of notes. */
public final class ResearchSample {
  private ResearchSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) throws IOException {
    ResearchReport nodes = new ResearchReport(new Library());
    String topic = "Sluice gates";
    if (terminal.has(InConsole.FLAG)) {
      InConsole.run(terminal, engine -> ResearchReportFlow.create(nodes, engine), topic);
      return;
    }

    ResearchReport.Report report =
        ResearchReportFlow.create(nodes).withListener(new StepPrinter(terminal)).call(topic);

    terminal.say(report.markdown());
  }
}
