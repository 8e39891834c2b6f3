package dev.sluice.samples.research;

import dev.sluice.samples.support.StepPrinter;
import dev.sluice.samples.support.Terminal;

/** Writes a report from a small library of notes. */
public final class ResearchSample {
  private ResearchSample() {}

  /** Runs the sample. */
  public static void run(Terminal terminal) {
    ResearchReport.Report report =
        ResearchReportFlow.create(new ResearchReport(new Library()))
            .withListener(new StepPrinter(terminal))
            .call("Sluice gates");

    terminal.say(report.markdown());
  }
}
