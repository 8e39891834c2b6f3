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

  NodeWorker(Connection connection) {
    TemporalOptions options = connection.options;
    closeGrace = options.closeGrace;
    factory =
        WorkerFactory.newInstance(
            connection.client,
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
    Worker worker = factory.newWorker(connection.taskQueue, settings.build());
    worker.registerWorkflowImplementationFactory(
        DynamicWorkflow.class,
        arguments -> new RunWorkflow(arguments, connection.listeners),
        WorkflowImplementationOptions.getDefaultInstance());
    activity =
        new NodeActivity(
            new Surroundings(
                connection.client,
                connection.workflows,
                connection.listeners,
                connection.services,
                options.heartbeatInterval));
    worker.registerActivitiesImplementations(activity);
  }

  void start() {
    if (!factory.isStarted()) {
      Connection.reaching(
          () -> {
            factory.start();
            return factory;
          });
    }
  }

  void close() {
    factory.shutdown();
    activity.close(closeGrace);
    factory.awaitTermination(LAST_ANSWERS.toMillis(), TimeUnit.MILLISECONDS);
    factory.shutdownNow();
  }
}
