package dev.sluice.temporal.workflow;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.UnstorableValueException;
import dev.sluice.graph.Edge;
import dev.sluice.graph.RetryPolicy;
import dev.sluice.scheduler.Plan;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.scheduler.Verdicts;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.Fault.Ruling;
import dev.sluice.temporal.wire.OwnExceptions;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Value;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers the scheduler from the history. Most verdicts came with the attempt that they are about;
 * for the rest, the step waits for an activity.
 */
final class RecordedVerdicts implements Verdicts {
  private final Plan plan;
  private final Activities activities;
  private final int maxCrashes;
  private final Map<Fault, Map<String, Ruling>> ruledInThisStep = new HashMap<>();
  private @Nullable Random random;
  private @Nullable PlanNode router;
  private @Nullable Answer route;
  private String lastLabel = "";

  RecordedVerdicts(Plan plan, Activities activities, int maxCrashes) {
    this.plan = plan;
    this.activities = activities;
    this.maxCrashes = maxCrashes;
  }

  /** Takes the route that came with the output of this step, if one did. */
  void expect(PlanNode node, @Nullable Answer recorded) {
    router = recorded == null ? null : node;
    route = recorded;
  }

  void endStep() {
    router = null;
    ruledInThisStep.clear();
  }

  @Override
  public Choice route(PlanNode node, @Nullable Object output) throws AccessorException {
    Answer answer =
        node.equals(router)
            ? requireNonNull(route)
            : ask(
                node,
                "route",
                new Task.Route(
                    node.path(),
                    Value.of(output),
                    Task.labelsOf(node.declared(), Edge.Kind.ROUTE)));
    router = null;
    Answer.Routed routed = (Answer.Routed) orThrow(answer);
    lastLabel = routed.label();
    return routed;
  }

  @Override
  public List<?> split(PlanNode node, @Nullable Object previous) throws AccessorException {
    Answer answer = ask(node, "split", new Task.Split(node.path(), Value.of(previous)));
    return ((Answer.Items) orThrow(answer)).items();
  }

  private Answer ask(PlanNode node, String verdict, Task task) throws AccessorException {
    try {
      return activities.ask(node.path(), verdict, task);
    } catch (UnstorableValueException e) {
      throw new AccessorException(e);
    }
  }

  private static Answer orThrow(Answer answer) throws AccessorException {
    if (answer instanceof Answer.Threw threw) {
      throw new AccessorException(new Recorded(threw.fault()));
    }
    return answer;
  }

  @Override
  public Object gather(List<@Nullable Object> results) {
    return new Value(null, results.stream().map(Value::of).toList(), null);
  }

  @Override
  public Object asValue(Failure failure) {
    return new Value(null, null, faultOf(failure));
  }

  @Override
  public @Nullable Failure failureIn(@Nullable Object value) {
    Fault fault = Value.of(value).fault();
    return fault == null ? null : failureOf(fault);
  }

  /**
   * Returns a fault as the scheduler takes it. Only {@link #faultOf} gives its type and message.
   */
  static Failure failureOf(Fault fault) {
    return Failure.of(fault.node(), fault.attempts(), new Recorded(fault));
  }

  Fault faultOf(Failure failure) {
    Throwable cause = failure.cause().orElseThrow();
    if (cause instanceof Recorded recorded) {
      return recorded.fault.at(failure);
    }
    Fault handled = cause.getCause() instanceof Recorded recorded ? recorded.fault : null;
    return new Fault(
        failure.node(),
        failure.attempts(),
        failure.type(),
        failure.message(),
        cause + (handled == null ? "" : "\nCaused by: " + handled.stackTrace()),
        null,
        OwnExceptions.detailOf(cause, plan.findNode(failure.node()), lastLabel, maxCrashes),
        handled,
        null);
  }

  @Override
  public @Nullable Duration retryWait(
      PlanNode node, int attempt, Failure failure, RetryPolicy policy) {
    for (Ruling ruling : rulings(node, failure)) {
      if (ruling.retried()) {
        return policy.waitAfter(attempt, luck(), ruling.asked());
      }
    }
    return null;
  }

  @Override
  public int handler(PlanNode node, Failure failure) {
    List<List<String>> matching =
        rulings(node, failure).stream().flatMap(ruling -> ruling.handlers().stream()).toList();
    List<List<String>> handlers = Task.labelsOf(node.declared(), Edge.Kind.ERROR);
    return IntStream.range(0, handlers.size())
        .filter(i -> matching.contains(handlers.get(i)))
        .findFirst()
        .orElse(-1);
  }

  /** Returns the ruling on a failure, then that on each failure which is a cause of it. */
  private List<Ruling> rulings(PlanNode node, Failure failure) {
    List<Ruling> found = new ArrayList<>();
    for (Fault fault = faultOf(failure); fault != null; fault = fault.handled()) {
      Map<String, Ruling> byNode =
          fault.rulings() != null ? fault.rulings() : ruledInThisStep.get(fault);
      if (byNode == null) {
        byNode =
            ((Answer.Ruled) activities.ask(fault.node(), "classify", new Task.Rule(fault)))
                .rulings();
        ruledInThisStep.put(fault, byNode);
      }
      found.add(byNode.getOrDefault(node.path(), Ruling.NONE));
    }
    return found;
  }

  @Override
  public double luck() {
    if (random == null) {
      random = Workflow.newRandom();
    }
    return random.nextDouble() * 2 - 1;
  }

  /** Stands for an exception that is known only from the history. */
  private static final class Recorded extends Exception {
    private static final long serialVersionUID = 1L;

    final transient Fault fault;

    Recorded(Fault fault) {
      super(null, null, false, false);
      this.fault = fault;
    }
  }
}
