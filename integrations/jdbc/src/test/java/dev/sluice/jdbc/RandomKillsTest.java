package dev.sluice.jdbc;

import static dev.sluice.conformance.harness.Waits.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Page;
import dev.sluice.Query;
import dev.sluice.Run;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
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
    try (TestDatabase database = kind.create(folder);
        OutputStream notes = new FileOutputStream(trail.toFile(), true)) {
      killAgainAndAgain(database, trail);
      Map<String, String> results = finishAll(database, notes);

      Map<String, List<String[]>> notesByRun =
          Files.readAllLines(trail).stream()
              .map(line -> line.split(" "))
              .collect(Collectors.groupingBy(words -> words[1]));
      assertThat(results.keySet()).as("stored runs").containsAll(notesByRun.keySet()).isNotEmpty();
      int cutOff = 0;
      for (Map.Entry<String, String> run : results.entrySet()) {
        cutOff += check(run.getValue(), notesByRun.get(run.getKey()));
      }
      System.out.printf(
          "%s: %d kills, %d runs, %d calls cut off and made again, %d unknown outcomes%n",
          kind,
          KILLS,
          results.size(),
          cutOff,
          results.values().stream().filter(result -> result.contains("unsure")).count());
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
        // A replica that is left alone may wait for one that has not started, but never for good.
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

  private static Map<String, String> finishAll(TestDatabase database, OutputStream notes) {
    JdbcEngine engine = database.open(MixedLoadProcess.OPTIONS);
    MixedLoadProcess last = new MixedLoadProcess(engine, notes);
    until(
        () -> {
          last.answerAll();
          assertThat(database.rows("SELECT id, status FROM sluice_run WHERE status <> 'COMPLETED'"))
              .isEmpty();
        });
    Map<String, String> results = new HashMap<>();
    for (Optional<Query> query = Optional.of(Query.all()); query.isPresent(); ) {
      Page<Run<?>> page = engine.runs(query.get());
      page.items().forEach(run -> results.put(run.id(), (String) run.result()));
      query = page.next().map(Query.all()::withAfter);
    }
    return results;
  }

  /**
   * Checks one run against what its processes noted, and returns how many calls were made again.
   */
  private static int check(String result, List<String[]> notes) {
    String story =
        notes.stream()
            .map(words -> String.join(" ", words))
            .collect(Collectors.joining("\n", result + " from:\n", ""));
    assertThat(result.replaceAll("#\\w+", "").replace("unsure", "send"))
        .as(story)
        .isEqualTo(MixedLoad.SHAPE);

    List<String> stamps = List.of(result.split(" "));
    Set<String> finished = new HashSet<>(stamps);
    Map<String, List<String[]>> callsByVisit = new HashMap<>();
    for (String[] words : notes) {
      switch (words[0]) {
        case "replied" -> assertThat(stamps).as(story).contains(words[2]);
        case "refused" -> assertThat(stamps).as(story).doesNotContain(words[2]);
        case "saw" -> finished.addAll(List.of(words).subList(2, words.length));
        case "called" ->
            callsByVisit
                .computeIfAbsent(
                    words[2].replaceAll("#\\w+", " ") + words[3], unused -> new ArrayList<>())
                .add(words);
        default -> assertThat(words[0]).isEqualTo("started");
      }
    }

    int madeAgain = 0;
    for (List<String[]> calls : callsByVisit.values()) {
      List<String> made = calls.stream().map(words -> words[2]).toList();
      List<String> attempts = calls.stream().map(words -> words[4]).toList();
      assertThat(made.subList(0, made.size() - 1)).as(story).noneMatch(finished::contains);
      assertThat(attempts).as(story).isSorted();
      madeAgain += made.size() - new HashSet<>(attempts).size();
      if (made.get(0).startsWith("send")) {
        assertThat(made).as(story).hasSize(1);
      } else if (!made.get(0).startsWith("ask")) {
        // A visit whose key had changed would show here as one that led nowhere.
        assertThat(stamps).as(story).contains(made.get(made.size() - 1));
      }
    }
    assertThat(callsByVisit.keySet())
        .as(story)
        .filteredOn(visit -> visit.startsWith("ask"))
        .hasSize(1);
    return madeAgain;
  }
}
