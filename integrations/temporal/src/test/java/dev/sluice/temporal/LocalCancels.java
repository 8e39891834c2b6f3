package dev.sluice.temporal;

import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.activity.ActivityOptions;
import io.temporal.client.ActivityNotExistsException;
import io.temporal.common.interceptors.ActivityExecutionContextBase;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptor;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkflowOutboundCallsInterceptor;
import io.temporal.common.interceptors.WorkflowOutboundCallsInterceptorBase;
import io.temporal.workflow.CancellationScope;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Takes the cancel of an activity to its heartbeat without the server. The test server, unlike a
 * real one, refuses with ACTIVITY_UNKNOWN to cancel an activity that completed during the same
 * workflow task, and that workflow never moves again.
 */
final class LocalCancels extends WorkerInterceptorBase {
  private final Set<String> cancelled = ConcurrentHashMap.newKeySet();

  @Override
  public WorkflowInboundCallsInterceptor interceptWorkflow(WorkflowInboundCallsInterceptor next) {
    return new WorkflowInboundCallsInterceptorBase(next) {
      @Override
      public void init(WorkflowOutboundCallsInterceptor outbound) {
        super.init(new Abandoning(outbound));
      }
    };
  }

  @Override
  public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
    return new ActivityInboundCallsInterceptorBase(next) {
      @Override
      public void init(ActivityExecutionContext context) {
        super.init(new Told(context));
      }
    };
  }

  private final class Abandoning extends WorkflowOutboundCallsInterceptorBase {
    Abandoning(WorkflowOutboundCallsInterceptor next) {
      super(next);
    }

    @Override
    public <R> ActivityOutput<R> executeActivity(ActivityInput<R> input) {
      ActivityOptions options =
          input.getOptions().toBuilder()
              .setCancellationType(ActivityCancellationType.ABANDON)
              .build();
      ActivityOutput<R> output =
          super.executeActivity(
              new ActivityInput<>(
                  input.getActivityName(),
                  input.getActivityId(),
                  input.getResultClass(),
                  input.getResultType(),
                  input.getArgs(),
                  options,
                  input.getHeader()));
      CancellationScope.current()
          .getCancellationRequest()
          .thenApply(reason -> cancelled.add(output.getActivityId()));
      return output;
    }
  }

  private final class Told extends ActivityExecutionContextBase {
    Told(ActivityExecutionContext next) {
      super(next);
    }

    @Override
    public <V> void heartbeat(V details) {
      if (cancelled.contains(getInfo().getActivityId())) {
        throw new ActivityNotExistsException(getInfo(), null);
      }
      super.heartbeat(details);
    }
  }
}
