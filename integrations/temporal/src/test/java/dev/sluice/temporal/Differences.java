package dev.sluice.temporal;

import java.lang.reflect.Method;
import java.util.Map;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The shared cases that do not hold here. Each is reported as skipped, with its reason. */
final class Differences implements ExecutionCondition {
  private static final String NO_INDEX =
      "the test server cannot list executions; this runs with -Dtemporal";
  private static final String STALLS =
      "these runs stall on the test server, for a reason not yet known; this runs with -Dtemporal";

  /** By the name of a group of cases, or of one case. docs/engines.md has a row for each. */
  private static final Map<String, String> ON_TEMPORAL =
      Map.of(
          "UserExecutors",
          "nodes run on the worker's threads, and Temporal's propagators carry context");

  private static final Map<String, String> ON_THE_TEST_SERVER =
      Map.of(
          "Listing",
          NO_INDEX,
          "anItemsFailureGoesToTheNodesHandlerAndStartsNoMoreItems",
          NO_INDEX,
          "Stragglers",
          STALLS);

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    String name =
        context
            .getTestMethod()
            .map(Method::getName)
            .orElse(context.getRequiredTestClass().getSimpleName());
    String reason =
        ON_TEMPORAL.getOrDefault(name, Server.isReal() ? null : ON_THE_TEST_SERVER.get(name));
    return reason == null
        ? ConditionEvaluationResult.enabled("holds on Temporal")
        : ConditionEvaluationResult.disabled(reason);
  }
}
