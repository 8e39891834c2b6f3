package dev.sluice.processor.analysis;

import dev.sluice.processor.model.WorkflowModel;

/** The analyses that both the checks and the runtime's graph rest on. */
public record Analysis(
    WorkflowModel model,
    Topology topology,
    Gates gates,
    LoopNest loops,
    ValueFlow values,
    Branches branches) {
  /** Analyses a workflow. */
  public static Analysis of(WorkflowModel model) {
    Topology topology = new Topology(model);
    Gates gates = new Gates(topology);
    ValueFlow values = new ValueFlow(topology, gates);
    return new Analysis(
        model, topology, gates, new LoopNest(gates), values, new Branches(topology, values));
  }

  /** Works out what the declared joins wait for. */
  public Joins findJoins() {
    return new Joins(topology);
  }

  /** Works out where the passes of these joins begin. */
  public Passes findPasses(Joins joins) {
    return new Passes(topology, joins, branches.pairs());
  }
}
