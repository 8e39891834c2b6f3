package dev.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Kills real processes under load. The property {@code sluice.kills} sets how often, for each
 * database.
 */
class RandomKillsTest {
  private static final int KILLS = Integer.getInteger("sluice.kills", 4);
  private static final long SEED = Long.getLong("sluice.seed", 1);

  @TempDir Path folder;

  private final Random random = new Random(SEED);

  @ParameterizedTest
  @EnumSource
  void nothingAcknowledgedIsLostAndNothingFinishedIsRepeated(TestDatabase.Kind kind)
      throws Exception {
    Path trail = folder.resolve("trail");
    try (TestDatabase database = kind.create(folder)) {
      killAgainAndAgain(database, trail);

      System.out.println(
          kind
              + ", "
              + KILLS
              + " kills: "
              + Audit.of(database, MixedLoadProcess.OPTIONS, trail, () -> {}));
    }
  }

  private void killAgainAndAgain(TestDatabase database, Path trail) throws Exception {
    int replicas = database.isSqlite() ? 1 : 2;
    List<ChildProcess> alive = new ArrayList<>();
    try {
      for (int left = KILLS; left > 0; left--) {
        while (alive.size() < Math.min(replicas, left)) {
          alive.add(
              new ChildProcess(folder, MixedLoadProcess.class, database.url, trail.toString()));
        }
        int victim = random.nextInt(alive.size());
        alive.get(victim).skipOutput();
        for (int events = 1 + random.nextInt(150); events > 0; events--) {
          alive.get(victim).await("event");
        }
        LockSupport.parkNanos(random.nextInt(3_000_000));
        bury(alive.remove(victim).kill(), database);
      }
    } finally {
      alive.forEach(ChildProcess::close);
    }
  }

  /** Ends the lease of a dead process, which spares each round the wait for it. */
  private static void bury(List<String> printed, TestDatabase database) {
    assertThat(printed).as("warnings").noneMatch(line -> line.contains("Exception"));
    if (!database.isSqlite()) {
      String worker =
          printed.stream().filter(line -> line.startsWith("worker ")).findFirst().orElseThrow();
      database.execute(
          "UPDATE sluice_worker SET lease_ends = 0 WHERE id = "
              + worker.substring("worker ".length()));
    }
  }
}
