package dev.sluice.temporal;

import dev.sluice.Timekeeper;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptor;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkflowOutboundCallsInterceptor;
import io.temporal.common.interceptors.WorkflowOutboundCallsInterceptorBase;
import io.temporal.failure.CanceledFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.CompletablePromise;
import io.temporal.workflow.DynamicSignalHandler;
import io.temporal.workflow.Promise;
import io.temporal.workflow.TimerOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Puts workflows on a test's clock: a timer becomes an alarm there, which rings as a signal. A real
 * server cannot skip time, and the test server cannot while an activity runs.
 */
final class SimulatedTimers extends WorkerInterceptorBase {
  private final Timekeeper time;

  SimulatedTimers(Timekeeper time) {
    this.time = time;
  }

  @Override
  public WorkflowInboundCallsInterceptor interceptWorkflow(WorkflowInboundCallsInterceptor next) {
    return new WorkflowInboundCallsInterceptorBase(next) {
      @Override
      public void init(WorkflowOutboundCallsInterceptor outbound) {
        Timers timers = new Timers(outbound);
        super.init(timers);
        Workflow.registerListener((DynamicSignalHandler) (name, arguments) -> timers.ring(name));
      }
    };
  }

  private final class Timers extends WorkflowOutboundCallsInterceptorBase {
    private final Map<String, CompletablePromise<Void>> set = new HashMap<>();

    Timers(WorkflowOutboundCallsInterceptor next) {
      super(next);
    }

    void ring(String name) {
      if (set.containsKey(name)) {
        set.get(name).complete(null);
      }
    }

    @Override
    public long currentTimeMillis() {
      return time.now().toEpochMilli();
    }

    @Override
    public Promise<Void> newTimer(Duration duration, TimerOptions options) {
      String name = "timer " + set.size() + " of " + Workflow.getInfo().getRunId();
      String workflowId = Workflow.getInfo().getWorkflowId();
      CompletablePromise<Void> fired = Workflow.newPromise();
      set.put(name, fired);
      Timekeeper.Alarm alarm =
          WorkflowUnsafe.isReplaying()
              ? () -> {}
              : time.schedule(duration, () -> signal(workflowId, name));
      CancellationScope.current()
          .getCancellationRequest()
          .thenApply(
              reason -> {
                alarm.cancel();
                return fired.completeExceptionally(new CanceledFailure("the timer was cancelled"));
              });
      return fired;
    }
  }

  private static void signal(String workflowId, String name) {
    try {
      Server.client().newUntypedWorkflowStub(workflowId).signal(name);
    } catch (WorkflowNotFoundException closed) {
      // Its timers closed with it.
    }
  }
}
