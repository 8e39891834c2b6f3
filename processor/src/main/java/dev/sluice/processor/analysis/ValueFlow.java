package dev.sluice.processor.analysis;

import dev.sluice.graph.Edge;
import dev.sluice.processor.model.Link;
import dev.sluice.processor.model.Located;
import dev.sluice.processor.model.WorkflowModel;
import java.util.List;

/** Says which values can arrive where, for the checks on types. */
public final class ValueFlow {
  private ValueFlow() {}

  /** Analyses a workflow. */
  public static ValueFlow of(WorkflowModel model) {
    return new ValueFlow();
  }

  /**
   * A value on its way.
   *
   * @param from the node that it comes from, or {@link Edge#START} for the input
   * @param link the link by which it leaves that node, which is never an {@code OTHERWISE}
   * @param target where its last hop is written
   * @param bypassed the loop nodes whose bounds turned it away, in order; mostly none
   */
  public record Arrival(String from, Link link, Located<String> target, List<String> bypassed) {}

  /** Returns whether a run can get to a node. */
  public boolean reaches(String node) {
    throw new UnsupportedOperationException();
  }

  /** Returns every value that a node can be called with, through {@code otherwise} too. */
  public List<Arrival> into(String node) {
    throw new UnsupportedOperationException();
  }

  /** Returns every value that can become the run's result. */
  public List<Arrival> results() {
    throw new UnsupportedOperationException();
  }
}
