package dev.sluice.processor.lower;

import dev.sluice.graph.Graph;
import dev.sluice.processor.model.WorkflowModel;

/** Builds the runtime's graph. */
public final class Lowering {
  private Lowering() {}

  /** Returns the graph of a workflow that has no errors. */
  public static Graph of(WorkflowModel model) {
    throw new UnsupportedOperationException();
  }
}
