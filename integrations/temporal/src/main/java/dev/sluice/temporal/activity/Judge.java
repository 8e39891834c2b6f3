package dev.sluice.temporal.activity;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.driver.WiredVerdicts;
import dev.sluice.driver.WiredVerdicts.Retried;
import dev.sluice.graph.Edge;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Verdicts.AccessorException;
import dev.sluice.scheduler.Verdicts.Choice;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Fault.Ruling;
import dev.sluice.temporal.wire.OwnExceptions;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Value;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks today's generated code for its verdicts, and puts them in terms of a run's own graph. */
final class Judge {
  private static final int MAX_LABEL = 1_000;

  private final Deployed workflow;
  private final WiredVerdicts verdicts;

  Judge(Deployed workflow) {
    this.workflow = workflow;
    this.verdicts = workflow.binding().verdicts();
  }

  /** Refuses a router whose choice could not be told in terms of the run's routes. */
  static void checkRoutes(PlanNode node, List<List<String>> ofRun) {
    Deployed.require(Task.Kind.of(node.declared()).routes(), node, "is no longer a router");
    Deployed.require(
        !node.hasManyLabels() || ofRun.equals(Task.labelsOf(node.declared(), Edge.Kind.ROUTE)),
        node,
        "forks on other labels than when the run began");
  }

  Answer route(PlanNode node, @Nullable Object output, List<List<String>> ofRun) {
    try {
      Choice choice = verdicts.route(node, output);
      List<List<String>> today = Task.labelsOf(node.declared(), Edge.Kind.ROUTE);
      return new Answer.Routed(
          Fault.cut(choice.label(), MAX_LABEL),
          today.equals(ofRun) ? choice.routes() : translate(choice, today, ofRun));
    } catch (AccessorException e) {
      return threw(node.path(), 1, requireNonNull(e.getCause()));
    }
  }

  /** Finds the run's route by its label or, for a sealed supertype, by the labels of today's. */
  private static List<Integer> translate(
      Choice choice, List<List<String>> today, List<List<String>> ofRun) {
    return Stream.concat(
            IntStream.range(0, ofRun.size())
                .filter(i -> ofRun.get(i).contains(choice.label()))
                .boxed(),
            choice.routes().stream()
                .map(route -> ofRun.indexOf(today.get(route)))
                .filter(i -> i >= 0))
        .limit(1)
        .toList();
  }

  Answer split(PlanNode node, @Nullable Object previous) {
    Deployed.require(node.declared().each().isPresent(), node, "is no longer mapped over a list");
    try {
      return new Answer.Items(verdicts.split(node, previous).stream().map(Value::of).toList());
    } catch (AccessorException e) {
      return threw(node.path(), 1, requireNonNull(e.getCause()));
    }
  }

  Answer threw(String node, int attempt, Throwable thrown) {
    Failure failure = Failure.of(node, attempt, thrown);
    return new Answer.Threw(
        new Fault(
            node,
            attempt,
            failure.type(),
            failure.message(),
            failure.stackTrace(),
            workflow.causes.keep(thrown),
            null,
            null,
            rulings(failure)));
  }

  Answer rule(Fault own) {
    return new Answer.Ruled(
        rulings(
            Failure.of(
                own.node(), own.attempts(), requireNonNull(OwnExceptions.recreate(own, null)))));
  }

  /** Rules for the node and for every subflow around it, any of which the failure may reach. */
  private Map<String, Ruling> rulings(Failure failure) {
    Map<String, Ruling> rulings = new TreeMap<>();
    for (PlanNode node : workflow.outwardsFrom(failure.node())) {
      Retried retried =
          node.declared().retry().isPresent() ? verdicts.retried(node, failure) : null;
      List<List<String>> handlers = Task.labelsOf(node.declared(), Edge.Kind.ERROR);
      List<List<String>> matching =
          IntStream.range(0, handlers.size())
              .filter(i -> verdicts.handles(node, i, failure))
              .mapToObj(handlers::get)
              .toList();
      rulings.put(
          node.path(),
          new Ruling(retried != null, retried == null ? null : retried.asked(), matching));
    }
    return rulings;
  }
}
