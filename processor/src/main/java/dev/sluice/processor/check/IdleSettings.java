package dev.sluice.processor.check;

import dev.sluice.graph.Durations;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.Gates;
import dev.sluice.processor.analysis.Topology;
import dev.sluice.processor.diagnostic.Note;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.RetrySpec;
import java.util.ArrayList;
import java.util.List;

/** Notes the settings of a sound workflow that can have no effect. */
public final class IdleSettings {
  private IdleSettings() {}

  /** Returns a note for each. */
  public static List<Note> of(Analysis analysis) {
    Topology topology = analysis.topology();
    Gates gates = analysis.gates();
    List<Note> notes = new ArrayList<>();
    for (int loop : gates.loops()) {
      NodeModel node = topology.node(loop);
      if (gates.cyclesThrough(loop).isEmpty() && !gates.restarts().affects(loop)) {
        notes.add(
            new Note(
                node.loop().orElseThrow().place(),
                "'" + node.name() + "' has a loop bound, but nothing leads back to it",
                "A bound limits a cycle, and repeats nothing by itself. Add a route back, or remove it."));
      }
    }
    topology
        .numbers()
        .mapToObj(topology::node)
        .flatMap(node -> node.retry().stream())
        .filter(retry -> retry.delay().value().compareTo(retry.maxDelay().value()) > 0)
        .filter(retry -> !retry.delay().place().equals(retry.place()))
        .forEach(retry -> notes.add(cutShort(retry)));
    return notes;
  }

  private static Note cutShort(RetrySpec retry) {
    return new Note(
        retry.delay().place(),
        "this delay is cut to `maxDelay`, which is " + Durations.format(retry.maxDelay().value()),
        "To wait so long, raise `maxDelay` too.");
  }
}
