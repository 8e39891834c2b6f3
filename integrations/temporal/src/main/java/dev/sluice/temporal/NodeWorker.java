package dev.sluice.temporal;

import dev.sluice.temporal.activity.NodeActivity;
import dev.sluice.temporal.activity.Surroundings;
import dev.sluice.temporal.workflow.RunWorkflow;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import io.temporal.worker.WorkflowImplementationOptions;
import io.temporal.workflow.DynamicWorkflow;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Temporal's worker, with the one workflow and the one activity that serve every graph. */
final class NodeWorker {
  /** Temporal's second is too short to unpack a large state on a busy machine. */
  private static final Duration DEADLOCK_TIMEOUT = Duration.ofSeconds(10);

  /** For the answers of the last nodes to reach Temporal. */
  private static final Duration LAST_ANSWERS = Duration.ofSeconds(5);

  private final WorkerFactory factory;
  private final NodeActivity activity;
  private final Duration closeGrace;

  NodeWorker(String taskQueue, TemporalOptions options, Surroundings surroundings) {
    closeGrace = options.closeGrace;
    factory =
        WorkerFactory.newInstance(
            surroundings.client(),
            WorkerFactoryOptions.newBuilder(options.workerFactory)
                .setShutdownCheckInterval(Duration.ofMillis(10))
                .build());
    WorkerOptions.Builder settings =
        WorkerOptions.newBuilder(options.worker)
            .setMaxHeartbeatThrottleInterval(options.heartbeatInterval.dividedBy(2))
            .setAllowActivityHeartbeatDuringShutdown(true)
            .setDefaultDeadlockDetectionTimeout(
                Math.max(
                    DEADLOCK_TIMEOUT.toMillis(),
                    options.worker.getDefaultDeadlockDetectionTimeout()));
    Worker worker = factory.newWorker(taskQueue, settings.build());
    worker.registerWorkflowImplementationFactory(
        DynamicWorkflow.class,
        arguments -> new RunWorkflow(arguments, surroundings.audience()),
        WorkflowImplementationOptions.getDefaultInstance());
    activity = new NodeActivity(surroundings);
    worker.registerActivitiesImplementations(activity);
  }

  void start() {
    if (!factory.isStarted() && !factory.isShutdown()) {
      Connection.reaching(
          () -> {
            factory.start();
            return factory;
          });
    }
  }

  synchronized void close() {
    if (factory.isShutdown()) {
      return;
    }
    factory.shutdown();
    activity.close(closeGrace);
    factory.awaitTermination(LAST_ANSWERS.toMillis(), TimeUnit.MILLISECONDS);
    factory.shutdownNow();
  }
}
