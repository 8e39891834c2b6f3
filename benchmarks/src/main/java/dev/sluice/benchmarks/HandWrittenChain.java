package dev.sluice.benchmarks;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;

/** The chain of ten, as one writes it with Temporal's SDK alone. */
@WorkflowInterface
public interface HandWrittenChain {
  /** Adds one, ten times. */
  @WorkflowMethod
  int run(int input);

  /** The step of the chain. */
  @ActivityInterface
  interface Steps {
    /** Adds one. */
    int addOne(int value);
  }

  /** The workflow. */
  final class Implementation implements HandWrittenChain {
    private final Steps steps =
        Workflow.newActivityStub(
            Steps.class,
            ActivityOptions.newBuilder().setStartToCloseTimeout(Duration.ofMinutes(1)).build());

    @Override
    public int run(int input) {
      int value = input;
      for (int step = 0; step < 10; step++) {
        value = steps.addOne(value);
      }
      return value;
    }
  }
}
