package dev.sluice.temporal;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.EngineOptions;
import dev.sluice.Page;
import dev.sluice.conformance.harness.Harness;
import dev.sluice.spi.Host;
import dev.sluice.temporal.wire.Standing;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.client.WorkflowExecutionMetadata;
import io.temporal.common.interceptors.WorkerInterceptor;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.common.interceptors.WorkflowInboundCallsInterceptor;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.workflow.Workflow;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each case a task queue of its own on the {@link Server}. */
final class TemporalHarness implements Harness {
  /** Quick heartbeats, so that cancels arrive soon, and no wait for nodes that a case left held. */
  static final TemporalOptions OPTIONS =
      TemporalOptions.defaults()
          .withHeartbeat(Duration.ofMillis(50), Duration.ofMinutes(1))
          .withCloseGrace(Duration.ZERO);

  /** With {@code -Dtemporal.events=20}, runs continue as new after every few steps. */
  private static final int EVENTS = Integer.getInteger("temporal.events", 4_000);

  @Override
  public Engine open(EngineOptions options) {
    Started started = new Started();
    List<WorkerInterceptor> interceptors = new ArrayList<>(List.of(started));
    options.timekeeper().map(SimulatedTimers::new).ifPresent(interceptors::add);
    if (!Server.isReal()) {
      interceptors.add(new LocalCancels());
    }
    String queue = Server.newQueue();
    TemporalEngine engine =
        TemporalEngine.create(
            Server.client(),
            queue,
            OPTIONS
                .withEventsPerExecution(EVENTS)
                .withTimekeeper(options.timekeeper().orElse(OPTIONS.time))
                .withWorkerFactory(
                    WorkerFactoryOptions.newBuilder()
                        .setWorkerInterceptors(interceptors.toArray(WorkerInterceptor[]::new))
                        .build()));
    return (Engine)
        Proxy.newProxyInstance(
            Host.class.getClassLoader(),
            new Class<?>[] {Host.class},
            (proxy, method, arguments) -> {
              if (method.getReturnType() == Page.class) {
                until(
                    () ->
                        assertThat(listed(queue))
                            .containsExactlyInAnyOrderElementsOf(started.described()));
              }
              try {
                return method.invoke(engine, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  @Override
  public int scaled(int size) {
    return Math.min(size, 100);
  }

  /** Returns what the index has, which a listing waits for since it is a moment behind. */
  private static List<String> listed(String queue) {
    return Server.client()
        .listExecutions("TaskQueue = '" + queue + "' AND ExecutionStatus != 'ContinuedAsNew'")
        .map(TemporalHarness::stateOf)
        .toList();
  }

  private static String stateOf(WorkflowExecutionMetadata execution) {
    WorkflowExecutionInfo info = execution.getWorkflowExecutionInfo();
    return info.getExecution().getRunId()
        + info.getStatus()
        + info.getMemo().getFieldsOrThrow(Standing.KEY).getData().toStringUtf8();
  }

  private static final class Started extends WorkerInterceptorBase {
    private final Set<String> ids = ConcurrentHashMap.newKeySet();

    @Override
    public WorkflowInboundCallsInterceptor interceptWorkflow(WorkflowInboundCallsInterceptor next) {
      ids.add(Workflow.getInfo().getWorkflowId());
      return next;
    }

    List<String> described() {
      return ids.stream()
          .map(id -> stateOf(Server.client().newUntypedWorkflowStub(id).describe()))
          .toList();
    }
  }
}
