package dev.sluice.jdbc;

import static dev.sluice.Run.Status.PAUSED;
import static dev.sluice.Run.Status.RUNNING;
import static dev.sluice.conformance.harness.Waits.until;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.Run;
import dev.sluice.driver.Request;
import dev.sluice.driver.RunLostException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** What races with {@code close()}, on the database that goes away with its engine. */
class ClosingTest extends DatabaseCases {
  ClosingTest() {
    super(TestDatabase.Kind.SQLITE);
  }

  @Test
  void aThreadThatIsInterruptedStillLetsNodesFinishAndKeepsItsInterrupt() throws Exception {
    JdbcEngine engine = database.open(TestDatabase.on(time).withCloseGrace(ofMinutes(5)));
    nodes.hold("mail");
    OrderFlow.create(nodes, engine).start("a", "tea");
    nodes.awaitCalls("mail");
    FutureTask<Boolean> closing =
        new FutureTask<>(
            () -> {
              Thread.currentThread().interrupt();
              engine.close();
              return Thread.interrupted();
            });
    Thread closer = new Thread(closing);
    closer.start();
    until(() -> assertThat(closer.getState()).isEqualTo(Thread.State.WAITING));

    nodes.release("mail");

    assertThat(closing.get()).isTrue();
    reaches(PAUSED, orders(), "a");
    assertThat(nodes.count("mail")).isOne();
  }

  @Test
  void callersThatJoinedARunGetItBackAsRunning() {
    JdbcEngine engine = database.open(time);
    OrderFlow flow = OrderFlow.create(nodes, engine);
    nodes.hold("charge");
    flow.start("a", "tea");
    nodes.awaitCalls("charge");
    List<Thread> threads = new ArrayList<>();
    List<CompletableFuture<Run<String>>> callers = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      callers.add(
          CompletableFuture.supplyAsync(
              () -> flow.run("a", "tea"), task -> threads.add(new Thread(task))));
    }
    threads.forEach(Thread::start);
    until(
        () ->
            assertThat(threads)
                .map(LockSupport::getBlocker)
                .hasOnlyElementsOfType(Condition.class)
                .doesNotContainNull());

    engine.close();

    assertThat(callers).map(caller -> caller.join().status()).containsOnly(RUNNING);
  }

  @Test
  void aStartThatIsOvertakenLeavesNothingBehind() {
    JdbcEngine engine = database.open(time);
    OrderFlow.create(nodes, engine);
    StoredWorkflow workflow = engine.store.workflows.get(Order.NAME);
    StoredRun starting = StoredRun.create(engine.store, workflow, "a");
    engine.store.held.add(starting);

    starting.handOver(0);

    assertThatThrownBy(
            () -> starting.execution.start(workflow.values().keepInput("tea"), Request.OF_ENGINE))
        .isInstanceOf(RunLostException.class);
    assertThat(database.contents()).isEmpty();
  }
}
