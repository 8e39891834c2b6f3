package dev.sluice.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.OutcomeUnknownException;
import dev.sluice.RecoveryLimitException;
import dev.sluice.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf(
    value = Server.IS_REAL,
    disabledReason = "other processes need a real server: -Dtemporal")
class KilledWorkerTest extends OnTemporal {
  private static final Duration A_WHILE = Duration.ofMinutes(3);

  @TempDir private Path folder;
  private final List<Process> workers = new ArrayList<>();

  @AfterEach
  void endWorkers() {
    workers.forEach(Process::destroyForcibly);
  }

  @Test
  void killingOneOfTwoWorkersUnderLoadLosesNoRunAndRepeatsOnlyWhatWasCutOff() throws Exception {
    Path calls = Files.createFile(folder.resolve("calls"));
    OrderFlow flow =
        OrderFlow.create(new WorkerProcess.Order(calls, false), clientOnly(WorkerProcess.OPTIONS));
    workers.add(WorkerProcess.start(queue, calls, true));
    flow.start("pay-stuck", null);
    flow.start("mail-stuck", null);
    Awaitility.await()
        .atMost(A_WHILE)
        .until(() -> count(calls, "pay pay-stuck ") == 1 && count(calls, "mail mail-stuck") == 1);
    workers.add(WorkerProcess.start(queue, calls, false));
    Awaitility.await().atMost(A_WHILE).until(() -> count(calls, "ready") == 2);

    List<String> load = IntStream.range(10, 50).mapToObj(n -> "load-" + n).toList();
    for (String id : load) {
      flow.start(id, null);
      if (id.equals("load-35")) {
        workers.get(0).destroyForcibly().waitFor();
      }
    }

    assertThat(flow.await("pay-stuck", A_WHILE).result()).isEqualTo("done");
    assertThat(lines(calls, "pay pay-stuck "))
        .hasSize(2)
        .allMatch(line -> line.endsWith("attempt 1"));
    assertThat(Set.copyOf(lines(calls, "pay pay-stuck "))).as("the keys").hasSize(1);
    assertThat(count(calls, "quote pay-stuck")).isEqualTo(1);
    assertThat(count(calls, "reserve pay-stuck")).isEqualTo(1);
    assertOutcomeUnknown(flow.await("mail-stuck", A_WHILE));
    assertThat(count(calls, "mail mail-stuck")).isEqualTo(1);
    for (String id : load) {
      Run<String> run = flow.await(id, A_WHILE);
      if (run.status() == Run.Status.COMPLETED) {
        assertThat(count(calls, "mail " + id)).isEqualTo(1);
      } else {
        assertOutcomeUnknown(run);
        assertThat(count(calls, "mail " + id)).isLessThanOrEqualTo(1);
        assertThat(flow.resumeRepeating(id).result()).isEqualTo("done");
      }
    }
  }

  @Test
  void aNodeWhoseWorkerIsLostTooOftenFailsItsRun() throws Exception {
    Path calls = Files.createFile(folder.resolve("calls"));
    WorkerProcess.Order nodes = new WorkerProcess.Order(calls, false);
    workers.add(WorkerProcess.start(queue, calls, true));
    OrderFlow.create(nodes, clientOnly(WorkerProcess.OPTIONS.withMaxCrashes(1)))
        .start("pay-stuck", null);
    Awaitility.await().atMost(A_WHILE).until(() -> count(calls, "pay pay-stuck ") == 1);

    workers.get(0).destroyForcibly().waitFor();

    assertThat(OrderFlow.create(nodes, worker()).await("pay-stuck", A_WHILE).failure().cause())
        .containsInstanceOf(RecoveryLimitException.class);
  }

  private static void assertOutcomeUnknown(Run<?> run) {
    assertThat(run.failure().node()).isEqualTo("mail");
    assertThat(run.failure().type()).isEqualTo(OutcomeUnknownException.class.getName());
  }

  private static List<String> lines(Path calls, String prefix) throws IOException {
    return Files.readAllLines(calls).stream().filter(line -> line.startsWith(prefix)).toList();
  }

  private static int count(Path calls, String prefix) throws IOException {
    return lines(calls, prefix).size();
  }
}
