package dev.sluice.processor.soundness;

import dev.sluice.Run;
import dev.sluice.graph.Graph;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.analysis.ValueFlow;
import dev.sluice.processor.check.GraphChecks;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.model.Sketch;
import dev.sluice.scheduler.Plan;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** A drawn workflow that the checks accept, ready to be run in many ways. */
record Trial(long seed, String text, Analysis analysis) {
  private static final Set<Code> ABOUT_READS = EnumSet.of(Code.MAYBE_ABSENT, Code.RACY_READ);
  private static final int SCRIPTS = 4;
  private static final int ORDERS = 3;

  /**
   * Draws a workflow, and returns it if it is accepted. Reads are drawn freely, and those that are
   * refused are dropped, so that what remains goes as far as the checks allow.
   *
   * @param ignored the errors to overlook, as a weaker check would
   */
  static Optional<Trial> draw(long seed, Predicate<Diagnostic> ignored) {
    RandomWorkflow workflow = new RandomWorkflow(seed);
    while (true) {
      Analysis analysis = Sketch.analyse(workflow.toString());
      List<Diagnostic> errors =
          GraphChecks.run(analysis).stream().filter(ignored.negate()).toList();
      if (errors.isEmpty()) {
        return Optional.of(new Trial(seed, workflow.toString(), analysis));
      }
      if (!errors.stream().allMatch(error -> ABOUT_READS.contains(error.code()))) {
        return Optional.empty();
      }
      errors.forEach(error -> workflow.remove((Sketch.Spot) error.place()));
    }
  }

  /**
   * Runs a graph with several sets of verdicts, each in several orders, and says how each ended.
   */
  List<Run.Status> run(Graph graph) {
    Plan plan = Plan.of(graph);
    ValueFlow foreseen = analysis.values();
    Rounds rounds = new Rounds(graph);
    SplittableRandom random = new SplittableRandom(seed);
    List<Run.Status> endings = new ArrayList<>();
    for (int i = 0; i < SCRIPTS; i++) {
      long script = random.nextLong();
      Map<Token, List<Object>> reads = new HashMap<>();
      for (int order = 0; order < ORDERS; order++) {
        Referee referee = new Referee(graph, foreseen, rounds, reads);
        endings.add(new Simulation(plan, referee, script, random.nextLong(), order == 0).run());
      }
    }
    return endings;
  }
}
