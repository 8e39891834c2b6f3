package dev.sluice.processor.soundness;

import dev.sluice.Run;
import dev.sluice.graph.Graph;
import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.check.GraphChecks;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.lower.Lowering;
import dev.sluice.processor.model.NodeModel;
import dev.sluice.processor.model.Sketch;
import dev.sluice.processor.model.SubflowSpec;
import dev.sluice.scheduler.Frame;
import dev.sluice.scheduler.Plan;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A drawn workflow that the checks accept, ready to be run in many ways. Its subflows all run one
 * child.
 */
record Trial(long seed, String text, Analysis analysis, Optional<Trial> child) {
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
    return draw(seed, ignored, true);
  }

  private static Optional<Trial> draw(
      long seed, Predicate<Diagnostic> ignored, boolean withSubflows) {
    RandomWorkflow workflow = new RandomWorkflow(seed, withSubflows);
    while (true) {
      Analysis analysis = Sketch.analyse(workflow.toString());
      List<Diagnostic> errors =
          GraphChecks.run(analysis).stream().filter(ignored.negate()).toList();
      if (errors.isEmpty()) {
        Trial trial = new Trial(seed, workflow.toString(), analysis, Optional.empty());
        return Optional.of(trial.text.contains("subflow") ? trial.withChild() : trial);
      }
      if (!errors.stream().allMatch(error -> ABOUT_READS.contains(error.code()))) {
        return Optional.empty();
      }
      errors.forEach(error -> workflow.remove((Sketch.Spot) error.place()));
    }
  }

  /** Draws a sound child that has a result, and gives it to each subflow. */
  private Trial withChild() {
    Trial drawn =
        new SplittableRandom(seed)
            .longs()
            .mapToObj(childSeed -> draw(childSeed, error -> false, false))
            .flatMap(Optional::stream)
            .filter(trial -> !trial.analysis.values().results().isEmpty())
            .findFirst()
            .orElseThrow();
    Optional<Graph> graph = Optional.of(Lowering.of(drawn.analysis));
    List<NodeModel> nodes =
        analysis.model().nodes().stream()
            .map(
                node ->
                    node.subflow().isEmpty()
                        ? node
                        : node.toBuilder().subflow(new SubflowSpec(node.place(), graph)).build())
            .toList();
    Analysis whole = Analysis.of(analysis.model().withNodes(nodes));
    return new Trial(seed, text + "\nThe child:\n" + drawn.text, whole, Optional.of(drawn));
  }

  /**
   * Runs a graph with several sets of verdicts, each in several orders, and says how each ended.
   */
  List<Run.Status> run(Graph graph) {
    Plan plan = Plan.of(graph);
    Map<Plan, Rounds> rounds = new HashMap<>();
    Function<Frame, Referee> appoint =
        frame ->
            new Referee(
                frame,
                (frame.owner == null ? this : child.orElseThrow()).analysis.values(),
                rounds.computeIfAbsent(frame.plan, own -> new Rounds(own.graph())));
    SplittableRandom random = new SplittableRandom(seed);
    List<Run.Status> endings = new ArrayList<>();
    for (int i = 0; i < SCRIPTS; i++) {
      long script = random.nextLong();
      Map<Token, List<Object>> reads = new HashMap<>();
      for (int order = 0; order < ORDERS; order++) {
        Jury jury = new Jury(graph.budget(), appoint, reads);
        endings.add(new Simulation(plan, jury, script, random.nextLong(), order == 0).run());
      }
    }
    return endings;
  }
}
