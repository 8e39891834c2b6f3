package dev.sluice.scheduler;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outputs of one {@link Frame} that something reads. Nothing else is kept. */
public final class Outputs {
  private final @Nullable Output[] latest;
  private final OutputLog[] histories;

  Outputs(Plan plan) {
    latest = new Output[plan.nodes.length + 1];
    histories = new OutputLog[plan.historyCount];
    for (int i = 0; i < histories.length; i++) {
      histories[i] = new OutputLog();
    }
  }

  public void setLatest(Output output) {
    latest[output.source.index] = output;
  }

  public void addToHistories(Output output) {
    List<Integer> readers = output.source.histories;
    for (int i = 0; i < readers.size(); i++) {
      histories[readers.get(i)].add(output);
    }
  }

  void forget(PlanNode node) {
    latest[node.index] = null;
  }

  /**
   * Returns a history as a list of {@link Output}, or else the latest value, as {@link Visit#reads}
   * says.
   */
  @Nullable Object read(Plan.Lookup lookup) {
    if (lookup.history() != Plan.Lookup.LATEST) {
      return histories[lookup.history()].read();
    }
    Output newest = latest(lookup);
    if (newest == null) {
      return lookup.required() ? Visit.MISSING : null;
    }
    return newest.value();
  }

  public @Nullable Output latest(Plan.Lookup lookup) {
    Output newest = null;
    for (int i = 0; i < lookup.sources().size(); i++) {
      Output output = latest[lookup.sources().get(i).index];
      if (output != null && (newest == null || output.compareTo(newest) > 0)) {
        newest = output;
      }
    }
    return newest;
  }
}
