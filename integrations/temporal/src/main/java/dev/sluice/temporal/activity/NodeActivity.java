package dev.sluice.temporal.activity;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.UnstorableValueException;
import dev.sluice.scheduler.PlanNode;
import dev.sluice.temporal.wire.Answer;
import dev.sluice.temporal.wire.Task;
import dev.sluice.temporal.wire.Wire;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.activity.DynamicActivity;
import io.temporal.common.converter.EncodedValues;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Every activity of every workflow. Its {@link Task} says what to do, and its name is for people.
 */
public final class NodeActivity implements DynamicActivity {
  /** The type of the failure with which an activity waits for code that fits its run. */
  public static final String CHANGED = ChangedWorkflowException.class.getName();

  private static final String NOT_REGISTERED = "WorkflowNotRegistered";

  private final Surroundings surroundings;
  private final Attempts attempts;

  /** Creates the activity of one engine. */
  public NodeActivity(Surroundings surroundings) {
    this.surroundings = surroundings;
    this.attempts = new Attempts(surroundings);
  }

  @Override
  public @Nullable Object execute(EncodedValues arguments) {
    ActivityExecutionContext activity = Activity.getExecutionContext();
    Task task = Wire.read(arguments.get(0, RawValue.class), Task.class);
    String name = activity.getInfo().getWorkflowType();
    Deployed workflow = surroundings.workflows().get(name);
    if (workflow == null) {
      return hold(task, NOT_REGISTERED, name + " is not registered with the engine of this worker");
    }
    try {
      return task instanceof Task.Call call
          ? call(new Invocation(workflow, call), activity)
          : answer(workflow, task);
    } catch (ChangedWorkflowException e) {
      return hold(task, CHANGED, String.valueOf(e.getMessage()));
    }
  }

  /** A call has one try, so it answers; the rest fail, for Temporal to show and to try again. */
  private static RawValue hold(Task task, String type, String reason) {
    if (task instanceof Task.Call) {
      return Wire.write(new Answer.Held(reason));
    }
    throw ApplicationFailure.newFailure(reason, type);
  }

  private @Nullable RawValue call(Invocation invocation, ActivityExecutionContext activity) {
    Answer answer = attempts.perform(invocation, activity);
    if (answer == null) {
      activity.doNotCompleteOnReturn();
      return null;
    }
    return write(
        answer,
        "the output",
        invocation.workflow,
        invocation.call.node(),
        invocation.call.attempt());
  }

  private static RawValue answer(Deployed workflow, Task task) {
    Judge judge = new Judge(workflow);
    if (task instanceof Task.Route route) {
      PlanNode node = workflow.node(route.node());
      Judge.checkRoutes(node, route.routes());
      return Wire.write(judge.route(node, workflow.open(route.output()), route.routes()));
    }
    if (task instanceof Task.Split split) {
      PlanNode node = workflow.node(split.node());
      Answer items = judge.split(node, workflow.previousOf(node, split.previous()));
      return write(items, "the items", workflow, split.node(), 1);
    }
    if (task instanceof Task.Rule rule) {
      return Wire.write(judge.rule(rule.fault()));
    }
    var unused = new Invocation(workflow, ((Task.Check) task).call());
    return Wire.write(new Answer.Ready());
  }

  private static RawValue write(
      Answer answer, String what, Deployed workflow, String node, int attempt) {
    try {
      return Wire.write(answer, what + " of '" + node + "'");
    } catch (UnstorableValueException e) {
      return Wire.write(new Judge(workflow).threw(node, attempt, e));
    }
  }

  /**
   * Starts no more attempts, waits up to {@code grace} for the running ones, and cuts off the rest.
   */
  public void close(Duration grace) {
    List<ActivityAttempt> running = attempts.close();
    CompletableFuture.allOf(
            running.stream().map(attempt -> attempt.ended).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, grace.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    running.forEach(ActivityAttempt::cutOff);
  }
}
