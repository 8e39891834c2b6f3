package dev.sluice.processor.analysis;

import dev.sluice.processor.model.WorkflowModel;

/** The analyses that both the checks and the runtime's graph rest on. */
public record Analysis(Topology topology, Gates gates, LoopNest loops, ValueFlow values) {
  /** Analyses a workflow. */
  public static Analysis of(WorkflowModel model) {
    Topology topology = new Topology(model);
    Gates gates = new Gates(topology);
    return new Analysis(topology, gates, new LoopNest(gates), new ValueFlow(topology, gates));
  }

  /** Works out what the declared joins wait for. */
  public Joins findJoins() {
    return new Joins(topology);
  }

  /** Works out where the passes of these joins begin. */
  public Passes findPasses(Joins joins) {
    return new Passes(topology, joins, findBranches().pairs());
  }

  /** Works out what runs side by side. */
  public Branches findBranches() {
    return new Branches(topology, values);
  }
}
