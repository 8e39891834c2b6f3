package dev.sluice.processor.check;

import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.model.WorkflowModel;
import java.util.List;

/** Runs every check that needs no types. */
public final class GraphChecks {
  private GraphChecks() {}

  /** Returns every error of a workflow's graph, each once; none if it is sound. */
  public static List<Diagnostic> run(WorkflowModel model) {
    throw new UnsupportedOperationException();
  }
}
